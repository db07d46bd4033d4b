import type { GenericSchema } from 'valibot';
import type { Message } from './message';
import type { Verdict } from './verdict';

/**
 * The rules of one game, as pure functions over plain JSON data.
 * The same setup, seed and timed moves always give the same game.
 */
export interface GameRules<
  Setup = unknown,
  State = unknown,
  Move = unknown,
  Refusal extends Message = Message,
  Summary extends Message = Message,
> {
  /** Names the game in addresses and stored records. */
  readonly id: string;
  /** Goes up whenever an old record would replay to a different game. */
  readonly version: number;
  readonly setupSchema: GenericSchema<Setup>;
  readonly moveSchema: GenericSchema<Move>;
  /** Present in games where time alone changes things. */
  readonly timer?: TimerRules<State>;
  /** Present where the players of a match share a board. Elsewhere they take turns at one deal. */
  readonly sharedBoard?: SharedBoardRules<Setup, State, Summary>;
  /** The opening position. All later chance must follow from what it keeps of the seed. */
  start(setup: Setup, seed: number): State;
  /** The position after a move made `at` milliseconds of play time, in a game not yet over. */
  play(state: State, move: Move, at: number): Verdict<State, Refusal>;
  /** How the game ended, or null while it goes on. */
  outcome(state: State): Outcome<Summary> | null;
  /** What an unfinished game has come to, by which a room ranks those that its host cuts short. */
  soFar?(state: State): Outcome<Summary>;
  /** Results with the same category share a top ten. */
  category(setup: Setup): string;
  /** Whether nothing but the seed decides a game, so that in a room each player needs their own. */
  isLuck?(setup: Setup): boolean;
  /** A move as a challenge carries it, given where it led, or null for one that is kept private. */
  forSending?(move: Move, after: State): Move | null;
}

/** How several people play one game. Its `outcome` is then that of the first of them. */
interface SharedBoardRules<Setup, State, Summary extends Message> {
  /** The setup for so many players. */
  setupFor(setup: Setup, players: number): Setup;
  /** How a game that is over went for each player, in the order of their turns. */
  outcomes(state: State): readonly Outcome<Summary>[];
}

/** What the passing of play time does to a game. Expiries are derived, never logged. */
interface TimerRules<State> {
  /** The play times, in milliseconds, at which something is going to happen. */
  deadlines(state: State): readonly number[];
  /** The position once the earliest deadline, `at`, has come. It must clear that deadline. */
  expire(state: State, at: number): State;
}

/** The end of a game, in the terms that every game shares. `Summary` is what a top ten shows. */
export type Outcome<Summary extends Message = Message> = Summary & {
  /** `finished` is for games that are played for points, with nobody to beat. */
  readonly result: 'win' | 'loss' | 'draw' | 'finished';
  /** The game's main figure: points, bananas, rounds won or pairs removed. */
  readonly score: number;
  /** A sort key, compared item by item. The lowest is the best. */
  readonly rank: readonly number[];
};

/** The summary of a game that is played for points alone. */
export type Points = Message<'points', { points: number }>;

/** The end of such a game, in which the most points rank first. */
export function pointsOutcome(points: number): Outcome<Points> {
  const rank = [highestFirst(points)];
  return { result: 'finished', score: points, rank, kind: 'points', figures: { points } };
}

/** Below 0 if one outcome is the better, above 0 if the other is, and 0 for a dead heat. */
export function compareOutcomes(one: Outcome, other: Outcome): number {
  const gaps = one.rank.map((figure, place) => figure - (other.rank[place] ?? figure));
  return gaps.find((gap) => gap !== 0) ?? 0;
}

/** Turns a figure where more is better into an item of `Outcome.rank`. */
export function highestFirst(figure: number): number {
  // Plain negation would give -0, which does not survive JSON.
  return 0 - figure;
}
