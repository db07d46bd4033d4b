import { createActionGroup, props } from '@ngrx/store';
import type { Throw } from '@parlour/rock-paper-scissors/model';

/** The one-two-three that comes between pressing "Throw" and showing hands. */
export const CountActions = createActionGroup({
  source: 'Rock Paper Scissors Count',
  events: {
    'Throw Pressed': props<{ pick: Throw }>(),
    Counted: props<{ beat: number }>(),
  },
});
