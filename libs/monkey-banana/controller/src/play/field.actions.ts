import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Cell, Direction } from '@parlour/monkey-banana/model';

/** What the player does on the play screen. A "key" may also be a finger. */
export const FieldActions = createActionGroup({
  source: 'Monkey Banana Field',
  events: {
    'Key Pressed': props<{ direction: Direction }>(),
    'Key Lifted': props<{ direction: Direction }>(),
    'Cell Tapped': props<{ goal: Cell }>(),
    Restarted: emptyProps(),
  },
});
