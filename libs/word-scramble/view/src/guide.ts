import type { Guide } from '@parlour/shared/ui';
import type { Round, WordScrambleOptions } from '@parlour/word-scramble/model';
import { narrate } from './replay/narrate';
import { COMMON_RULES, describeOptions, RULES } from './wording';

/** The rules and keys, as the help gives them. */
export const wordScrambleGuide: Guide<WordScrambleOptions, Round> = {
  rules: [
    `Classic: ${RULES.classic}`,
    `Untimed: ${RULES.untimed}`,
    ...COMMON_RULES,
    'With a word list of your own, only its words are right.',
  ],
  keys: [
    { keys: ['Enter'], action: 'Check the answer' },
    { keys: ['1'], action: 'Shuffle' },
    { keys: ['2'], action: 'Hint' },
    { keys: ['3'], action: 'Skip' },
    { keys: ['4'], action: 'Have a screen reader spell the letters again' },
  ],
  describe: describeOptions,
  narrate,
};
