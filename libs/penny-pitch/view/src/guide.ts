import { TOSSES_PER_GAME } from '@parlour/penny-pitch/model';
import type { Guide } from '@parlour/shared/ui';

/** The rules and keys, as the startup screen and the help give them. */
export const pennyPitchGuide: Guide = {
  rules: [
    `You have ${TOSSES_PER_GAME} pennies. Each lands on any of the 25 squares, by chance.`,
    'The outer ring is worth 1 point, the inner ring 2 and the centre 3.',
    'A square scores once. A penny that lands on another is spent.',
  ],
  keys: [
    { keys: ['T'], action: 'Toss' },
    { keys: ['X'], action: 'Reset' },
    { keys: ['C'], action: 'Continue, after the last toss' },
  ],
  describe: () => `${TOSSES_PER_GAME} tosses`,
};
