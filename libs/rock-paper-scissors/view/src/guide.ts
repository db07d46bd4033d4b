import type { MatchSetup } from '@parlour/rock-paper-scissors/model';
import type { Guide } from '@parlour/shared/ui';
import { LEAD } from './measure';
import { describeMatchSetup } from './wording';

/** The rules and keys, as the startup screen and the help give them. */
export const rockPaperScissorsGuide: Guide<MatchSetup> = {
  rules: [
    'Pick a throw. On the count of three, both hands show.',
    'A tie is no round, and is played again.',
    'The computer throws at random, and draws before you pick.',
  ],
  keys: [],
  describe: describeMatchSetup,
  measure: () => LEAD,
};
