import { secondsOf, wasHelped } from '@parlour/mahjong/model';
import { withHelp } from '@parlour/mahjong/wording';
import type { Outcome } from '@parlour/shared/rules';
import { clockTime } from '@parlour/shared/wording';

/** The time that a win took, marked if it had help. */
export function describeTime(win: Outcome): string {
  return withHelp(clockTime(secondsOf(win)), wasHelped(win));
}
