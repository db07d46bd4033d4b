import { highestFirst, type Message, type Outcome } from '@parlour/shared/rules';
import { hasWon, type Chase } from '../play/chase';

/** `isTapped` is there only if the field was tapped. */
type Haul = Record<'bananas', number> & { isTapped?: true };

/** The bananas eaten, and for a win the time that it took or the steps that it left over. */
export type ChaseSummary =
  | Message<'eaten', Haul>
  | Message<'in-time', Haul & { milliseconds: number }>
  | Message<'in-budget', Haul & { steps: number }>;

/** Wins rank by time, or on a budget by the steps left over. The rest rank by bananas. */
export function outcomeOf(chase: Chase): Outcome<ChaseSummary> | null {
  const { score, stepsLeft, endless, endedAt, isTapped } = chase;
  if (endedAt === null) return null;
  const haul = { bananas: score, ...(isTapped && { isTapped }) };
  const eaten = { kind: 'eaten', figures: haul } as const;
  if (endless) return { result: 'finished', score, rank: [highestFirst(score)], ...eaten };

  // A time is shown to a hundredth of a second, and ranks no finer.
  const milliseconds = endedAt - (endedAt % 10);
  const rank = [highestFirst(score), stepsLeft === null ? milliseconds : highestFirst(stepsLeft)];
  if (!hasWon(chase)) return { result: 'loss', score, rank, ...eaten };
  const summary: ChaseSummary =
    stepsLeft === null
      ? { kind: 'in-time', figures: { ...haul, milliseconds } }
      : { kind: 'in-budget', figures: { ...haul, steps: stepsLeft } };
  return { result: 'win', score, rank, ...summary };
}

/** The bananas eaten in a game that has not ended. It ranks below one that ended with as many. */
export function soFarOf({ score }: Chase): Outcome<ChaseSummary> {
  const rank = [highestFirst(score), Number.MAX_SAFE_INTEGER];
  return { result: 'loss', score, rank, kind: 'eaten', figures: { bananas: score } };
}
