import type { GenericSchema } from 'valibot';

/**
 * The rules of one game, as pure functions over plain JSON data.
 * The same setup, seed and timed moves always give the same game.
 */
export interface GameRules<Setup = unknown, State = unknown, Move = unknown> {
  /** Names the game in addresses and stored records. */
  readonly id: string;
  /** Goes up whenever an old record would replay to a different game. */
  readonly version: number;
  readonly setupSchema: GenericSchema<Setup>;
  readonly moveSchema: GenericSchema<Move>;
  /** Present in games where time alone changes things. */
  readonly timer?: TimerRules<State>;
  /** The opening position. All later chance must follow from what it keeps of the seed. */
  start(setup: Setup, seed: number): State;
  /** The position after a move made `at` milliseconds of play time, in a game not yet over. */
  play(state: State, move: Move, at: number): Verdict<State>;
  /** How the game ended, or null while it goes on. */
  outcome(state: State): Outcome | null;
  /** Results with the same category share a top ten. */
  category(setup: Setup): string;
}

/** What the passing of play time does to a game. Expiries are derived, never logged. */
interface TimerRules<State> {
  /** The play times, in milliseconds, at which something is going to happen. */
  deadlines(state: State): readonly number[];
  /** The position once the earliest deadline, `at`, has come. It must clear that deadline. */
  expire(state: State, at: number): State;
}

/** The end of a game, in the terms that every game shares. */
export interface Outcome {
  /** `finished` is for games that are played for points, with nobody to beat. */
  readonly result: 'win' | 'loss' | 'draw' | 'finished';
  /** The game's main figure: points, bananas, rounds won or pairs removed. */
  readonly score: number;
  /** A sort key, compared item by item. The lowest is the best. */
  readonly rank: readonly number[];
  /** The result in a few words, as a top ten shows it. */
  readonly summary: string;
}

/** What was asked for, or a sentence that tells the player why not. */
export type Verdict<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: string };

/** The verdict that grants a request. */
export function accept<Value>(value: Value): Verdict<Value> {
  return { ok: true, value };
}

/** The verdict that turns a request down, in words for the player. */
export function refuse(reason: string): Verdict<never> {
  return { ok: false, reason };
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
