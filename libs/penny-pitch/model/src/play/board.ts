import { Square } from './square';

/** The board is this many squares each way. Squares are numbered row by row, from 0. */
export const BOARD_SIDE = 5;

/** How many squares a penny can land on. */
export const SQUARE_COUNT = BOARD_SIDE * BOARD_SIDE;

/** The square in the middle of the board. */
export const CENTRE = (SQUARE_COUNT - 1) / 2;

const PENNY = 'P';

/** A square's place on the board, from 0, or a step across it. Rows run downwards. */
export type Place = readonly [row: number, column: number];

/** The row and column that a square's number stands for. */
export function placeOf(square: number): Place {
  return [Math.floor(square / BOARD_SIDE), square % BOARD_SIDE];
}

/** The square that a step leads to. The rim stops whatever part of it would leave the board. */
export function stepFrom(square: number, [down, right]: Place): number {
  const [row, column] = placeOf(square);
  const withinRim = (line: number): number => Math.min(Math.max(line, 0), BOARD_SIDE - 1);
  return withinRim(row + down) * BOARD_SIDE + withinRim(column + right);
}

/** What a square is worth: 1 on the outer ring, 2 on the inner ring and 3 at the centre. */
export function pointsOf(square: number): number {
  const [row, column] = placeOf(square);
  const last = BOARD_SIDE - 1;
  return 1 + Math.min(row, column, last - row, last - column);
}

/** The 25 squares, with a penny in place of the number on each that has been landed on. */
export function boardAfter(landings: readonly number[]): Square[] {
  return Array.from({ length: SQUARE_COUNT }, (_, index) => {
    const square = new Square(String(pointsOf(index)));
    return landings.includes(index) ? square.withValue(PENNY).withChosen(true) : square;
  });
}
