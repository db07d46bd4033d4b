import { itemAt } from '@parlour/shared/rules';
import { cellKey, cellsOf, type Place } from './layout';

/** The tiles that can stand in one tile's way, by their indexes in the layout. */
export interface Neighbours {
  /** Every tile that overlaps it on any higher layer. */
  readonly above: readonly number[];
  readonly left: readonly number[];
  readonly right: readonly number[];
}

const known = new WeakMap<readonly Place[], readonly Neighbours[]>();

/** The neighbours of each place. They are worked out once for a layout, in about linear time. */
export function neighboursOf(places: readonly Place[]): readonly Neighbours[] {
  const neighbours = known.get(places) ?? findNeighbours(places);
  known.set(places, neighbours);
  return neighbours;
}

/** The rule of exposure: nothing lies above the tile, and its left or its right side is clear. */
export function isClear(
  { above, left, right }: Neighbours,
  eliminated: readonly boolean[],
): boolean {
  const isGone = (tile: number): boolean => eliminated[tile] === true;
  return above.every(isGone) && (left.every(isGone) || right.every(isGone));
}

/** For each place, the length of the longest chain of tiles beneath it, each under the last. */
export function pilesUnder(places: readonly Place[]): number[] {
  const piles = places.map(() => 0);
  // Places are ordered by layer, so a tile's pile is complete before the tiles above read it.
  for (const [tile, { above }] of neighboursOf(places).entries()) {
    for (const upper of above)
      piles[upper] = Math.max(itemAt(piles, upper), itemAt(piles, tile) + 1);
  }
  return piles;
}

function findNeighbours(places: readonly Place[]): Neighbours[] {
  const owners = new Map(
    places.flatMap((place, tile) => cellsOf(place).map((cell) => [cell, tile])),
  );
  const tilesIn = (cells: number[]): number[] => [
    ...new Set(cells.flatMap((cell) => owners.get(cell) ?? [])),
  ];
  const layers = [...new Set(places.map(([z]) => z))];

  return places.map(([z, x, y]) => ({
    above: tilesIn(layers.filter((layer) => layer > z).flatMap((layer) => cellsOf([layer, x, y]))),
    left: tilesIn([cellKey(z, x - 1, y), cellKey(z, x - 1, y + 1)]),
    right: tilesIn([cellKey(z, x + 2, y), cellKey(z, x + 2, y + 1)]),
  }));
}
