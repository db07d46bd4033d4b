import { createActionGroup, props } from '@ngrx/store';
import type { Envelope } from '@parlour/rock-paper-scissors/model';

/** The playthrough `id` has come to a new turn, and these are its envelopes. */
export const EnvelopeActions = createActionGroup({
  source: 'Rock Paper Scissors Envelope',
  events: { Readied: props<{ id: string; envelopes: readonly Envelope[] }>() },
});
