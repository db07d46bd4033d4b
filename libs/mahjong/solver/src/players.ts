import { isOnBoard, neighboursOf, openPairs, type Board, type Pair } from '@parlour/mahjong/model';
import { itemAt, type Dice } from '@parlour/shared/rules';

/** Chooses the next pair to remove, or null if none is open. */
export type Chooser = (board: Board, roll: Dice) => Pair | null;

/** A tile underneath counts for this many tiles at the side, which may be freed from either end. */
const COVER_WEIGHT = 2;

/** Takes any open pair, each as likely as the next. */
export const chooseAtRandom: Chooser = (board, roll) => anyOf(openPairs(board), roll);

/**
 * Takes the open pair that is in the way of the most tiles, and leaves ties to chance.
 * It looks at the shape of the board and the faces of exposed tiles, and at no other face.
 */
export const chooseGreedily: Chooser = (board, roll) => {
  const pairs = openPairs(board);
  const burdens = burdensOf(board);
  const gainOf = ([one, other]: Pair): number => itemAt(burdens, one) + itemAt(burdens, other);
  const best = pairs.reduce((most, pair) => Math.max(most, gainOf(pair)), 0);
  return anyOf(
    pairs.filter((pair) => gainOf(pair) === best),
    roll,
  );
};

/** For each tile, the weight of the remaining tiles that it lies over or touches at the side. */
function burdensOf(board: Board): number[] {
  const burdens = board.places.map(() => 0);
  const add = (blockers: readonly number[], weight: number): void => {
    for (const blocker of blockers) burdens[blocker] = itemAt(burdens, blocker) + weight;
  };
  neighboursOf(board.places).forEach(({ above, left, right }, tile) => {
    if (!isOnBoard(board, tile)) return;
    add(above, COVER_WEIGHT);
    add(left, 1);
    add(right, 1);
  });
  return burdens;
}

function anyOf(pairs: readonly Pair[], roll: Dice): Pair | null {
  return pairs.length > 0 ? itemAt(pairs, roll(pairs.length)) : null;
}
