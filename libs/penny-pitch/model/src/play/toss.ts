import { drawAt } from '@parlour/shared/rules';
import { pointsOf, SQUARE_COUNT } from './board';

/** The length of a game. */
export const TOSSES_PER_GAME = 20;

/** Where a penny fell, and what it earned: 0 if the square was already taken. */
export interface Toss {
  readonly square: number;
  readonly points: number;
}

/** A game of Penny Pitch. The board and the total follow from the tosses. */
export interface PennyPitchState {
  readonly seed: number;
  readonly tosses: readonly Toss[];
}

/** Pitches a penny at one of all 25 squares, taken or not, each as likely as the next. */
export function toss({ seed, tosses }: PennyPitchState): PennyPitchState {
  const square = drawAt(seed, tosses.length, SQUARE_COUNT);
  const isTaken = tosses.some((earlier) => earlier.square === square);
  return { seed, tosses: [...tosses, { square, points: isTaken ? 0 : pointsOf(square) }] };
}

/** The points scored so far. */
export function totalOf({ tosses }: PennyPitchState): number {
  return tosses.reduce((total, { points }) => total + points, 0);
}

/** How many pennies the player still holds. */
export function tossesLeft({ tosses }: PennyPitchState): number {
  return TOSSES_PER_GAME - tosses.length;
}
