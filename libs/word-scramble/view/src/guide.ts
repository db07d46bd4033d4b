import { SKIP_SECONDS, type WordScrambleOptions } from '@parlour/word-scramble/model';
import type { Guide } from '@parlour/shared/ui';
import { describeDifficulty } from './wording';

/** The rules and keys, as the startup screen and the help give them. */
export const wordScrambleGuide: Guide<WordScrambleOptions> = {
  rules: [
    'Unscramble as many words as you can before time runs out.',
    'Any real word of exactly those letters is right. A wrong answer costs nothing.',
    `Shuffle is free. Skip costs ${SKIP_SECONDS} seconds, and Hint costs one letter's points.`,
  ],
  keys: [],
  describe: describeDifficulty,
};
