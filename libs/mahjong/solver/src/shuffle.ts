import {
  findClearingOrder,
  pilesUnder,
  tilesOnBoard,
  type Board,
  type Face,
  type Pair,
  type Place,
  type Solution,
} from '@parlour/mahjong/model';
import { createDice, itemAt, shuffled, type Dice } from '@parlour/shared/rules';
import { groupTiles, labelsOf, solve, type Budget } from './solve';

/** A face for every place, and a line that wins with them. `lost` means that none such exist. */
export type Shuffle =
  | {
      readonly verdict: 'winnable';
      readonly faces: readonly Face[];
      readonly line: readonly Pair[];
    }
  | { readonly verdict: 'lost' | 'unknown' };

/** Deals the faces of the remaining tiles again, along an order in which they can be cleared. */
export function shuffleBoard(board: Board, seed: number, isOutOfTime: Budget): Shuffle {
  const roll = createDice(seed);
  const tiles = tilesOnBoard(board);
  const places = tiles.map((tile) => itemAt(board.places, tile));
  const clearing = findClearing(places, roll, isOutOfTime);
  if (clearing.verdict !== 'winnable') return clearing;

  const pairs = groupTiles(labelsOf(board)).flatMap((group) => inTwos(shuffled(group, roll)));
  const donors = shuffled(pairs, roll).flat();
  const line = clearing.line.map(([one, other]): Pair => [
    itemAt(tiles, one),
    itemAt(tiles, other),
  ]);
  const faces = [...board.faces];
  for (const [turn, tile] of line.flat().entries()) {
    faces[tile] = itemAt(board.faces, itemAt(donors, turn));
  }
  return { verdict: 'winnable', faces, line };
}

/** The dealer's quick search may miss an order, so "none" is left to a proof. */
function findClearing(places: readonly Place[], roll: Dice, isOutOfTime: Budget): Solution {
  if (isTooSteep(places)) return { verdict: 'lost' };
  const line = findClearingOrder(places, roll);
  return line
    ? { verdict: 'winnable', line }
    : solve(
        places,
        places.map(() => 'any'),
        isOutOfTime,
      );
}

/**
 * A tile on a pile of k must go at least k moves before the end, and a move takes only two tiles.
 * This counts out at once the tall stacks whose every pairing the search would have to try.
 */
function isTooSteep(places: readonly Place[]): boolean {
  const moves = places.length / 2;
  const deepestFirst = pilesUnder(places).sort((one, other) => other - one);
  return deepestFirst.some((pile, turn) => Math.floor(turn / 2) + pile >= moves);
}

function inTwos<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: items.length / 2 }, (_, pair) => items.slice(2 * pair, 2 * pair + 2));
}
