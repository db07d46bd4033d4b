import {
  groupOf,
  isOnBoard,
  neighboursOf,
  type Board,
  type Pair,
  type Place,
  type Solution,
} from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';
import { Search } from './search/search';

/** Asked now and then during a search, which gives up as `unknown` once it says true. */
export type Budget = () => boolean;

/**
 * Decides exactly whether a position can be won. Each place has a label, or null if its tile has
 * gone. Tiles with equal labels match, however many of them there are.
 */
export function solve(
  places: readonly Place[],
  labels: readonly (string | null)[],
  isOutOfTime: Budget,
): Solution {
  const groups = groupTiles(labels);
  if (groups.some(({ length }) => length % 2 === 1)) return { verdict: 'lost' };

  const order = new Search(neighboursOf(places), groups).run(isOutOfTime);
  if (typeof order === 'string') return { verdict: order };
  const tiles = Array.from(order);
  const line = Array.from({ length: tiles.length / 2 }, (_, move): Pair => [
    itemAt(tiles, 2 * move),
    itemAt(tiles, 2 * move + 1),
  ]);
  return { verdict: 'winnable', line };
}

/** As `solve`, for a board in play. */
export function solveBoard(board: Board, isOutOfTime: Budget): Solution {
  return solve(board.places, labelsOf(board), isOutOfTime);
}

/** What each tile on a board matches by, and null for each that has gone. */
export function labelsOf(board: Board): (string | null)[] {
  return board.faces.map((face, tile) => (isOnBoard(board, tile) ? groupOf(face) : null));
}

/** The tiles of each label. */
export function groupTiles(labels: readonly (string | null)[]): number[][] {
  const groups = new Map<string, number[]>();
  for (const [tile, label] of labels.entries()) {
    if (label === null) continue;
    const group = groups.get(label);
    if (group) group.push(tile);
    else groups.set(label, [tile]);
  }
  return [...groups.values()];
}
