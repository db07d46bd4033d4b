import { counted, highestFirst, type Outcome } from '@parlour/shared/rules';
import { hasWon, type Chase } from '../play/chase';

/** Wins rank by time, or on a budget by the steps left over. The rest rank by bananas. */
export function outcomeOf(chase: Chase): Outcome | null {
  const { score, stepsLeft, endless, endedAt } = chase;
  if (endedAt === null) return null;
  const bananas = counted(score, 'banana');
  if (endless) return { result: 'finished', score, rank: [highestFirst(score)], summary: bananas };

  const margin =
    stepsLeft === null
      ? `in ${(Math.floor(endedAt / 10) / 100).toFixed(2)} s`
      : `with ${counted(stepsLeft, 'step')} to spare`;
  return {
    result: hasWon(chase) ? 'win' : 'loss',
    score,
    rank: [highestFirst(score), stepsLeft === null ? endedAt : highestFirst(stepsLeft)],
    summary: hasWon(chase) ? `${bananas} ${margin}` : bananas,
  };
}
