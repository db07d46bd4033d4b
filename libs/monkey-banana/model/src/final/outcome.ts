import { counted, highestFirst, type Outcome } from '@parlour/shared/rules';
import { BANANAS_TO_WIN } from '../play/banana';
import type { Chase } from '../play/chase';

/** Wins rank by time, or on a budget by the steps left over. The rest rank by bananas. */
export function outcomeOf({ score, stepsLeft, endedAt }: Chase): Outcome | null {
  if (endedAt === null) return null;
  const bananas = counted(score, 'banana');
  const hasWon = score === BANANAS_TO_WIN;
  const margin =
    stepsLeft === null
      ? `in ${(Math.floor(endedAt / 10) / 100).toFixed(2)} s`
      : `with ${counted(stepsLeft, 'step')} to spare`;
  return {
    result: hasWon ? 'win' : 'loss',
    score,
    rank: [highestFirst(score), stepsLeft === null ? endedAt : highestFirst(stepsLeft)],
    summary: hasWon ? `${bananas} ${margin}` : bananas,
  };
}
