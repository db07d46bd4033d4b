import { createActionGroup, emptyProps, props } from '@ngrx/store';

/** "Shuffle", which changes the order of the letters on the rack and nothing in the game. */
export const RackActions = createActionGroup({
  source: 'Word Scramble Rack',
  events: {
    'Shuffle Pressed': emptyProps(),
    Rearranged: props<{ dealt: string; letters: string }>(),
  },
});
