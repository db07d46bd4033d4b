import { Square } from './square';

/** The board is this many squares each way. Squares are numbered row by row, from 0. */
export const BOARD_SIDE = 5;

/** How many squares a penny can land on. */
export const SQUARE_COUNT = BOARD_SIDE * BOARD_SIDE;

const PENNY = 'P';

/** What a square is worth: 1 on the outer ring, 2 on the inner ring and 3 at the centre. */
export function pointsOf(square: number): number {
  const [row, column] = [Math.floor(square / BOARD_SIDE), square % BOARD_SIDE];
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
