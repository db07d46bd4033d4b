import { tallyOf, type RockPaperScissorsState } from '@parlour/rock-paper-scissors/model';
import { theOpponentOf } from '../rivals/cast';
import { describeVictory, nameOf } from '../wording';

/** One sentence on the last throw: who took the round and by which rule, and the tally. */
export function narrate(_before: RockPaperScissorsState, after: RockPaperScissorsState): string {
  if (!('match' in after)) {
    const hands = after.hidden.length === 0 && after.showings.at(-1)?.hands;
    return hands
      ? $localize`The hands show: ${hands.map(nameOf).join(', ')}:hands:.`
      : $localize`A secret pick.`;
  }
  const { match } = after;
  const showdown = match.showdowns.at(-1);
  if (!showdown) return '';
  if (!showdown.decision) return $localize`Both throw ${nameOf(showdown.player)}:name:: a tie.`;
  const { winner, victory } = showdown.decision;
  const { player, computer } = tallyOf(match);
  const [rule, score] = [describeVictory(victory), `${player}–${computer}`];
  return winner === 'player'
    ? $localize`The player takes the round: ${rule}:rule:, making it ${score}:score:.`
    : $localize`${theOpponentOf(match.setup)}:name: takes the round: ${rule}:rule:, making it ${score}:score:.`;
}
