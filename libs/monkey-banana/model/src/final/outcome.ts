import { counted, highestFirst, type Outcome } from '@parlour/shared/rules';
import { BANANAS_TO_WIN, type Chase } from '../play/chase';

/** Wins rank by time, and the rest by bananas. */
export function outcomeOf({ score, endedAt }: Chase): Outcome | null {
  if (endedAt === null) return null;
  const bananas = counted(score, 'banana');
  const hasWon = score === BANANAS_TO_WIN;
  return {
    result: hasWon ? 'win' : 'loss',
    score,
    rank: [highestFirst(score), endedAt],
    summary: hasWon ? `${bananas} in ${(Math.floor(endedAt / 10) / 100).toFixed(2)} s` : bananas,
  };
}
