import { BANANA_TIME, BANANAS_TO_WIN, GAME_TIME } from '@parlour/monkey-banana/model';
import type { Guide } from '@parlour/shared/ui';
import { measureOf } from './measure';

/** The rules and keys, as the startup screen and the help give them. */
export const monkeyBananaGuide: Guide = {
  rules: [
    `Reach ${BANANAS_TO_WIN} bananas within ${GAME_TIME / 1000} seconds to win.`,
    'Move with the arrow keys, with W, A, S and D, or by touch.',
    `A banana that is left for ${BANANA_TIME / 1000} seconds moves elsewhere.`,
  ],
  keys: [],
  describe: () => `${BANANAS_TO_WIN} bananas in ${GAME_TIME / 1000} seconds`,
  measure: measureOf,
};
