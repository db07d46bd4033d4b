import type { Guide } from '@parlour/shared/ui';
import { labelled } from '@parlour/shared/wording';
import {
  capitalsOf,
  markedWordsOf,
  type Round,
  type WordScrambleSetup,
} from '@parlour/word-scramble/model';
import { narrate } from './narrate';
import { COMMON_RULES, describeMark, describeOptions, listRules, RULES } from './wording';

/** The rules and keys, as the help gives them. */
export const wordScrambleGuide: Guide<WordScrambleSetup, Round> = {
  rules: [
    $localize`Classic: ${RULES.classic}:classic:`,
    $localize`Untimed: ${RULES.untimed}:untimed:`,
    ...COMMON_RULES,
    $localize`With a word list of your own, only its words are right.`,
  ],
  rulesFor: (setup) =>
    'list' in setup
      ? listRules(setup.mode, setup.puzzles.length)
      : [
          setup.practise
            ? $localize`Unscramble the words that you missed, at your own pace.`
            : RULES[setup.mode],
          ...COMMON_RULES,
        ],
  keys: [
    { keys: ['Enter'], action: $localize`Check the answer` },
    { keys: ['1'], action: $localize`Shuffle` },
    { keys: ['2'], action: $localize`Hint` },
    { keys: ['3'], action: $localize`Skip` },
    { keys: ['4'], action: $localize`Have a screen reader spell the letters again` },
    { keys: ['5'], action: $localize`Hear the word of an own list` },
  ],
  touch: [
    $localize`Tap the letters in order, or tap the box and type.`,
    $localize`Tap "Shuffle", "Hint" or "Skip" if you are stuck.`,
  ],
  describe: describeOptions,
  narrate,
  detail: (round) =>
    markedWordsOf(round)
      .map((marked) => labelled(capitalsOf(marked.word), describeMark(marked)))
      .join(' | '),
};
