import { createActionGroup, props } from '@ngrx/store';
import type { Track } from '@parlour/monkey-banana/model';

/** What a ghost does. `id` is the playthrough that races it, and `at` a play time. */
export const GhostActions = createActionGroup({
  source: 'Monkey Banana Ghost',
  events: {
    Sought: props<{ id: string; track: Track | null }>(),
    Stepped: props<{ at: number }>(),
  },
});
