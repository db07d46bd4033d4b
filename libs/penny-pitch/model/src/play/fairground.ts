import { createDice, drawAt, itemAt, shuffled } from '@parlour/shared/rules';
import { stepFrom, type Place } from './board';
import { chancesAround } from './scatter';

/** The squares that are more than a number. */
export const SPECIALS = ['star', 'pot', 'hole'] as const;

/** What is painted on a square of the fairground: its points, which are 0 for a blank, or its kind. */
export type Prize = number | (typeof SPECIALS)[number];

/** What a penny in a hole costs. A hole never fills. */
export const HOLE_COST = 5;

const TOP_PRIZE = 10;
/** A star that began with less would look broken. */
const LEAST_STAR = 5;

/** Every board has these, so that totals on different boards can share a top ten. */
// prettier-ignore
const PRIZES: readonly Prize[] = [
  TOP_PRIZE, 8, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1,
  0, 0, 0, 0,
  'star', 'pot', 'hole', 'hole', 'hole', 'hole', 'hole',
];

// prettier-ignore
const SIDES: readonly Place[] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

/** Where a penny fell, and what it earned. */
interface Landing {
  readonly square: number;
  readonly points: number;
}

/** A seed's board, row by row. As at any fair, the top prize is bait: three holes or more lie around it. */
export function dealFairground(seed: number): Prize[] {
  // The pennies drift by the seed's draws from 0 up.
  const roll = createDice(drawAt(seed, -1, 2 ** 32));
  for (;;) {
    const board = shuffled(PRIZES, roll);
    const around = chancesAround(board.indexOf(TOP_PRIZE));
    const holes = around.filter(({ square }) => board[square] === 'hole');
    if (holes.length >= 3 && worthAt(board, [], board.indexOf('star')) >= LEAST_STAR) return board;
  }
}

/** Whether a penny lies on a square. */
export function isCovered(
  board: readonly Prize[] | undefined,
  tosses: readonly Landing[],
  square: number,
): boolean {
  return board?.[square] !== 'hole' && tosses.some((toss) => toss.square === square);
}

/**
 * What a penny would earn on a square after some tosses. The star is worth the numbers that are
 * still showing on its four sides, and the pot a point for each penny that has won nothing.
 */
export function worthAt(
  board: readonly Prize[],
  tosses: readonly Landing[],
  square: number,
): number {
  if (isCovered(board, tosses, square)) return 0;
  const prize = itemAt(board, square);
  if (prize === 'hole') return -HOLE_COST;
  if (prize === 'pot') return tosses.filter(({ points }) => points <= 0).length;
  if (prize !== 'star') return prize;
  return SIDES.map((side) => stepFrom(square, side))
    .filter((beside) => typeof board[beside] === 'number')
    .reduce((sum, beside) => sum + worthAt(board, tosses, beside), 0);
}
