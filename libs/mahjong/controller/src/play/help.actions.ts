import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Help, Notice, Pair } from '@parlour/mahjong/model';

/** What the player asks of the solver. */
export const HelpActions = createActionGroup({
  source: 'Mahjong Help',
  events: {
    'Hint Pressed': emptyProps(),
    'Shuffle Pressed': emptyProps(),
    'Rewind Pressed': emptyProps(),
    'Coach Toggled': emptyProps(),
  },
});

/** What comes of it. */
export const AdviceActions = createActionGroup({
  source: 'Mahjong Solver',
  events: {
    Hinted: props<{ pair: Pair }>(),
    Noticed: props<{ notice: Notice }>(),
    Judged: props<{ coach: NonNullable<Help['coach']> }>(),
  },
});
