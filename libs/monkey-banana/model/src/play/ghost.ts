import {
  advance,
  begin,
  itemAt,
  makeMove,
  type GameRecord,
  type Outcome,
} from '@parlour/shared/rules';
import { monkeyBananaRules as rules, type MonkeyBananaState } from '../rules';
import { isTimed, type MonkeyBananaSetup } from '../startup/setup';

import type { Cell, Direction } from './field';
import type { Step } from './move';

type ChaseRecord = GameRecord<MonkeyBananaSetup, Step>;

/** Where an earlier game's monkey stood from one moment on, and what it had eaten by then. */
interface Footprint {
  /** Play time, or in an untimed game the count of steps. */
  readonly at: number;
  readonly cell: Cell;
  readonly facing: Direction;
  readonly score: number;
}

/** A finished game, laid out so that its monkey can be found at any moment without a replay. */
export interface Track {
  readonly player: string;
  readonly outcome: Outcome;
  /** In order: the start, each step, and the end. */
  readonly footprints: readonly Footprint[];
}

/** The monkey of an earlier game, at one moment of a later one. The rules never hear of it. */
export interface Ghost extends Footprint {
  readonly player: string;
  /** How its game ends. */
  readonly outcome: Outcome;
  /** Whether that end has come. */
  readonly isDone: boolean;
}

/** The track that a game left, or null unless its record is of a chase, is legal and leads to an end. */
export function trackOf(player: string, record: ChaseRecord): Track | null {
  if (record.setup.mode === 'journey') return null;
  let game = begin(rules, record.setup, record.seed);
  const footprints = [footprintOf(game.state, 0)];
  for (const move of record.moves) {
    const verdict = makeMove(rules, game, move);
    if (!verdict.ok) return null;
    game = verdict.value;
    footprints.push(footprintOf(game.state, momentOf(game.record)));
  }
  const end = advance(rules, game, record.elapsed);
  footprints.push(footprintOf(end.state, momentOf(end.record)));
  return end.outcome && { player, outcome: end.outcome, footprints };
}

/** How far a game has come, as a ghost counts it: in play time, or if untimed in steps. */
export function momentOf({ setup, moves, elapsed }: ChaseRecord): number {
  return isTimed(setup) ? elapsed : moves.length;
}

/** How many of a track's footprints have been made by a moment. */
export function footprintsBy({ footprints }: Track, moment: number): number {
  return footprints.findLastIndex(({ at }) => at <= moment) + 1;
}

/** The ghost once it has made so many of its footprints, of which the first is its start. */
export function ghostAfter({ player, outcome, footprints }: Track, count: number): Ghost {
  return { ...itemAt(footprints, count - 1), player, outcome, isDone: count === footprints.length };
}

function footprintOf(state: MonkeyBananaState, at: number): Footprint {
  const { cell, facing } = state.monkey;
  return { at, cell, facing, score: 'score' in state ? state.score : 0 };
}
