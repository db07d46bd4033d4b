import { drawAt } from '@parlour/shared/rules';
import { CENTRE, pointsOf, SQUARE_COUNT } from './board';
import { isCovered, worthAt, type Prize } from './fairground';
import { scatter } from './scatter';

/** The ways to play: by chance alone, with a square chosen for each penny, or that on a dealt board. */
export const MODES = ['classic', 'aim', 'fairground'] as const;

/** One of the `MODES`. */
export type Mode = (typeof MODES)[number];

/** The length of a game. */
export const TOSSES_PER_GAME = 20;

/** Where a penny fell, and what it earned: 0 if the square was already taken. */
export interface Toss {
  readonly square: number;
  readonly points: number;
  /** The square that it was aimed at, if it was aimed. */
  readonly aim?: number;
}

/** A game of Penny Pitch. The board and the total follow from the tosses. */
export interface PennyPitchState {
  readonly mode: Mode;
  readonly seed: number;
  /** How many people take turns to toss, if it is more than one. */
  readonly players?: number;
  /** The fairground's prizes. Without them, the board is the three rings. */
  readonly board?: readonly Prize[];
  readonly tosses: readonly Toss[];
}

/** Pitches a penny at one of all 25 squares, taken or not, each as likely as the next. */
export function toss(state: PennyPitchState): PennyPitchState {
  return land(state, { square: drawAt(state.seed, state.tosses.length, SQUARE_COUNT) });
}

/** Pitches a penny at a chosen square, around which it scatters. */
export function tossAt(state: PennyPitchState, aim: number): PennyPitchState {
  return land(state, { square: scatter(aim, state.seed, state.tosses.length), aim });
}

/** What a penny would earn on a square now: its points, or 0 once it is taken. */
export function prizeOn(
  { board, tosses }: Pick<PennyPitchState, 'board' | 'tosses'>,
  square: number,
): number {
  if (board) return worthAt(board, tosses, square);
  return isCovered(board, tosses, square) ? 0 : pointsOf(square);
}

/** Where the latest penny was aimed, which is the centre until one has been. */
export function lastAim({ tosses }: PennyPitchState): number {
  return tosses.at(-1)?.aim ?? CENTRE;
}

/** The points scored so far. */
export function totalOf({ tosses }: PennyPitchState): number {
  return tosses.reduce((total, { points }) => total + points, 0);
}

/** The points that each player has scored so far, in the order of their turns. */
export function totalsOf(state: PennyPitchState): number[] {
  const { players = 1, tosses } = state;
  return Array.from({ length: players }, (_, seat) =>
    totalOf({ ...state, tosses: tosses.filter((_toss, turn) => turn % players === seat) }),
  );
}

/** Whose toss is next, from 0. */
export function turnOf({ players = 1, tosses }: PennyPitchState): number {
  return tosses.length % players;
}

/** How many pennies are still to be tossed. Everyone gets as many, so three players have 21. */
export function tossesLeft({ players = 1, tosses }: PennyPitchState): number {
  return players * Math.ceil(TOSSES_PER_GAME / players) - tosses.length;
}

function land(state: PennyPitchState, flight: Omit<Toss, 'points'>): PennyPitchState {
  const landed = { ...flight, points: prizeOn(state, flight.square) };
  return { ...state, tosses: [...state.tosses, landed] };
}
