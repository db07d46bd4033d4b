import type { Assignment } from './assignment';
import { BARRED, chosen, OPEN, type Clause } from './literal';
import type { PlayOut } from './play-out';

/**
 * Shrinks a stuck play-out to the few barred pairings behind it. Every winning line plays one of
 * them: the first tile of that line to be stuck here is exposed here, and so is its partner.
 *
 * Barred pairings are let in one by one, the latest first, so that the blame falls on early
 * decisions. One that would clear the board is kept out, and goes in the clause. An empty clause
 * means that the position is lost.
 */
export function explainDeadEnd(playOut: PlayOut, assignment: Assignment): Clause {
  const { values } = assignment;
  const clause: Clause = [];
  const letIn: number[] = [];
  playOut.threshold = OPEN;

  for (
    let pairing = latestBarred(playOut, assignment, clause);
    pairing !== -1;
    pairing = latestBarred(playOut, assignment, clause)
  ) {
    values[pairing] = OPEN;
    if (playOut.wouldClear(pairing)) {
      values[pairing] = BARRED;
      clause.push(chosen(pairing));
    } else {
      letIn.push(pairing);
    }
  }

  for (const pairing of letIn) values[pairing] = BARRED;
  return clause;
}

/** The next pairing to try, or -1. On the way, it drops from the frontier those that never will be. */
function latestBarred(
  playOut: PlayOut,
  { values, levels, positions }: Assignment,
  keptOut: Clause,
): number {
  const { frontier } = playOut;
  let latest = -1;
  let kept = 0;
  for (let index = 0; index < playOut.frontierLength; index++) {
    const pairing = frontier[index]!;
    if (values[pairing] !== BARRED || levels[pairing] === 0) continue;
    if (!playOut.wouldRemove(pairing) || keptOut.includes(chosen(pairing))) continue;
    frontier[kept++] = pairing;
    if (latest === -1 || positions[pairing]! > positions[latest]!) latest = pairing;
  }
  playOut.frontierLength = kept;
  return latest;
}
