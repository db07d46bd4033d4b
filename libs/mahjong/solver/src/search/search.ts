import type { Neighbours } from '@parlour/mahjong/model';
import { drawAt } from '@parlour/shared/rules';
import { Assignment } from './assignment';
import { Blocking } from './blocking';
import { explainDeadEnd } from './dead-end';
import { Learner } from './learner';
import { chosen, CHOSEN, OPEN, pairingOf, type Clause } from './literal';
import { Pairings } from './pairings';
import { PlayOut } from './play-out';

const CONFLICTS_PER_RESTART = 30;
/** After a restart, each pairing's appeal is raised by a seeded amount of up to this. */
const MAX_WHIM = 2;
/** In a larger group, "this tile needs a partner" is a long clause that never forces anything. */
const LARGEST_GROUP_WITH_CLAUSES = 8;
/** Reading a clock is slow, so the budget is checked only once in this many steps. */
const STEPS_PER_CHECK = 64;

/**
 * Searches the pairings of matching tiles rather than the orders of moves: once each tile's partner
 * is fixed, order does not matter (de Bondt, "Solving Mahjong Solitaire boards with peeking").
 *
 * It plays greedily, settling pairings as it goes. At a dead end it finds the few pairings to
 * blame, learns a clause from them and goes back, as a conflict-driven SAT solver does.
 */
export class Search {
  private readonly assignment: Assignment;
  private readonly playOut: PlayOut;
  private readonly learner: Learner;
  private readonly whims: Float32Array;

  /** Each of the `groups` lists an even count of matching tiles. Other tiles are off the board. */
  constructor(neighbours: readonly Neighbours[], groups: readonly (readonly number[])[]) {
    const tiles = groups.flat();
    const pairings = new Pairings(neighbours.length, groups);
    this.assignment = new Assignment(pairings);
    this.playOut = new PlayOut(
      tiles,
      new Blocking(neighbours, tiles),
      pairings,
      this.assignment.values,
    );
    this.learner = new Learner(this.assignment);
    this.whims = new Float32Array(pairings.count);

    for (const group of groups) {
      if (group.length > LARGEST_GROUP_WITH_CLAUSES) continue;
      // In a group of two or four, every tile has the same pairings.
      for (const tile of group.length <= 4 ? group.slice(0, 1) : group) {
        const clause = Array.from(pairings.of(tile), chosen);
        if (clause.length === 1) this.assignment.assert(clause[0]!, null);
        else this.assignment.watch(clause);
      }
    }
  }

  /** The tiles in a winning order, two to a move, or why there is none. */
  run(isOutOfTime: () => boolean): Int32Array | 'lost' | 'unknown' {
    const { assignment, playOut, learner } = this;
    let conflicts = 0;
    let conflict = this.replay();

    for (let steps = 1; ; steps++) {
      if (steps % STEPS_PER_CHECK === 0 && isOutOfTime()) return 'unknown';
      if (conflict) {
        if (!learner.learnFrom(conflict)) return 'lost';
        if (++conflicts % CONFLICTS_PER_RESTART === 0) this.restart(conflicts);
        conflict = this.replay();
      } else if (playOut.isCleared()) {
        return playOut.order;
      } else {
        const pairing = this.bestOpenPairing();
        conflict = pairing === -1 ? explainDeadEnd(playOut, assignment) : this.play(pairing);
      }
    }
  }

  /** Plays from the start all the pairings that are still chosen. */
  private replay(): Clause | null {
    const conflict = this.assignment.propagate();
    if (!conflict) this.playOut.start(CHOSEN);
    return conflict;
  }

  /** Chooses a pairing, and plays it with all that it forces. */
  private play(pairing: number): Clause | null {
    const { assignment } = this;
    const first = assignment.trailLength;
    assignment.decide(pairing);
    const conflict = assignment.propagate();
    for (let index = first; !conflict && index < assignment.trailLength; index++) {
      const settled = pairingOf(assignment.trail[index]!);
      if (assignment.values[settled] === CHOSEN) this.playOut.allow(settled);
    }
    return conflict;
  }

  /** Prefers tiles that hold up much, pairings at the heart of recent failures, and its last choices. */
  private bestOpenPairing(): number {
    const { playOut } = this;
    const { values, wasChosen } = this.assignment;
    let best = -1;
    let bestAppeal = -1;
    for (let index = 0; index < playOut.frontierLength; index++) {
      const pairing = playOut.frontier[index]!;
      if (values[pairing] !== OPEN) continue;
      const appeal =
        playOut.gainOf(pairing) +
        this.learner.blameOf(pairing) +
        wasChosen[pairing]! +
        this.whims[pairing]!;
      if (appeal > bestAppeal) {
        best = pairing;
        bestAppeal = appeal;
      }
    }
    return best;
  }

  private restart(seed: number): void {
    this.assignment.backtrack(0);
    this.learner.prune();
    for (let pairing = 0; pairing < this.whims.length; pairing++) {
      this.whims[pairing] = (MAX_WHIM * drawAt(seed, pairing, 1000)) / 1000;
    }
  }
}
