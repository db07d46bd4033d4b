import { exposedTiles, groupOf, type Board, type Pair, type Place } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';

/** One step across and one step down, each -1, 0 or 1. */
export type Direction = readonly [across: number, down: number];

/** What each arrow key means, by its `KeyboardEvent.key`. */
export const ARROWS: Readonly<Partial<Record<string, Direction>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** More than any distance on a board. */
const LAST_RESORT = 1e4;

/** The exposed tiles, row by row and from left to right. */
function inReadingOrder(board: Board): number[] {
  return exposedTiles(board).sort((one, other) => {
    const [[, x, y], [, otherX, otherY]] = [itemAt(board.places, one), itemAt(board.places, other)];
    return y - otherY || x - otherX;
  });
}

/** The exposed tiles in sets that match one another. A tile with no match is a set of one. */
export function matchingSets(board: Board): number[][] {
  const sets = new Map<string, number[]>();
  for (const tile of inReadingOrder(board)) {
    const group = groupOf(itemAt(board.faces, tile));
    sets.set(group, [...(sets.get(group) ?? []), tile]);
  }
  return [...sets.values()];
}

/** The exposed tiles that match an exposed tile. */
export function matchesOf(board: Board, tile: number): number[] {
  const set = matchingSets(board).find((tiles) => tiles.includes(tile)) ?? [];
  return set.filter((other) => other !== tile);
}

/** The exposed tile nearest to any tile, which is that tile itself if it is exposed. */
export function nearestExposed(board: Board, from: number): number | undefined {
  const origin = board.places[from] ?? itemAt(board.places, 0);
  return cheapest(board, (place) => Math.hypot(...offset(origin, place)));
}

/**
 * The exposed tile to which a key leads, or undefined for a key that does not move the focus.
 * Now and then a tile is nobody's nearest, and the arrows pass it by. The Page keys never do.
 */
export function tileAfterKey(board: Board, from: number, key: string): number | undefined {
  const direction = ARROWS[key];
  if (direction) return nextInDirection(board, from, direction) ?? from;
  switch (key) {
    case 'Home':
      return inReadingOrder(board).at(0);
    case 'End':
      return inReadingOrder(board).at(-1);
    case 'PageDown':
      return after(from, inReadingOrder(board));
    case 'PageUp':
      return after(from, inReadingOrder(board).reverse());
    default:
      return undefined;
  }
}

/**
 * Where "Find a match" leads: round the matches of the selected tile, or else round every tile
 * that has a match. A hinted tile comes first.
 */
export function nextMatch(
  board: Board,
  from: number,
  selected: number | null,
  hint: Pair | null,
): number | undefined {
  const wanted = selected === null ? [] : matchesOf(board, selected);
  const paired = matchingSets(board).filter((set) => set.length > 1);
  const candidates = wanted.length > 0 ? wanted : paired.flat();
  const hinted = hint?.find((tile) => tile !== from && candidates.includes(tile));
  return hinted ?? after(from, candidates);
}

/** Straight ahead is preferred to aslant, and a tile more aside than ahead is a last resort. */
function nextInDirection(board: Board, from: number, [dx, dy]: Direction): number | undefined {
  const origin = itemAt(board.places, from);
  return cheapest(board, (place) => {
    const [across, down] = offset(origin, place);
    const aslant = Math.abs(across * dy) + Math.abs(down * dx);
    const ahead = across * dx + down * dy;
    if (ahead <= 0) return Infinity;
    return Math.hypot(ahead, aslant) + aslant + (aslant > ahead ? LAST_RESORT : 0);
  });
}

function cheapest(board: Board, costOf: (place: Place) => number): number | undefined {
  const costs = exposedTiles(board).map((tile) => ({
    tile,
    cost: costOf(itemAt(board.places, tile)),
  }));
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.tile;
}

/** Height plays no part, since exposed tiles never overlap. */
function offset([, x, y]: Place, [, toX, toY]: Place): [across: number, down: number] {
  return [toX - x, toY - y];
}

/** The next in a ring, or the first if `tile` is not in it. */
function after(tile: number, ring: readonly number[]): number | undefined {
  return ring[(ring.indexOf(tile) + 1) % ring.length];
}
