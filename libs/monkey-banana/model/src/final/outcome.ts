import { highestFirst, type Message, type Outcome } from '@parlour/shared/rules';
import { hasWon, type Chase } from '../play/chase';

/** The bananas eaten, and for a win the time that it took or the steps that it left over. */
export type ChaseSummary =
  | Message<'eaten', { bananas: number }>
  | Message<'in-time', { bananas: number; milliseconds: number }>
  | Message<'in-budget', { bananas: number; steps: number }>;

/** Wins rank by time, or on a budget by the steps left over. The rest rank by bananas. */
export function outcomeOf(chase: Chase): Outcome<ChaseSummary> | null {
  const { score, stepsLeft, endless, endedAt } = chase;
  if (endedAt === null) return null;
  const eaten = { kind: 'eaten', figures: { bananas: score } } as const;
  if (endless) return { result: 'finished', score, rank: [highestFirst(score)], ...eaten };

  // A time is shown to a hundredth of a second, and ranks no finer.
  const milliseconds = endedAt - (endedAt % 10);
  const rank = [highestFirst(score), stepsLeft === null ? milliseconds : highestFirst(stepsLeft)];
  if (!hasWon(chase)) return { result: 'loss', score, rank, ...eaten };
  const summary: ChaseSummary =
    stepsLeft === null
      ? { kind: 'in-time', figures: { bananas: score, milliseconds } }
      : { kind: 'in-budget', figures: { bananas: score, steps: stepsLeft } };
  return { result: 'win', score, rank, ...summary };
}

/** The bananas eaten in a game that has not ended. It ranks below one that ended with as many. */
export function soFarOf({ score }: Chase): Outcome<ChaseSummary> {
  const rank = [highestFirst(score), Number.MAX_SAFE_INTEGER];
  return { result: 'loss', score, rank, kind: 'eaten', figures: { bananas: score } };
}
