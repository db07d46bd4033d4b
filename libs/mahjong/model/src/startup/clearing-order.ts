import { itemAt, type Dice } from '@parlour/shared/rules';
import type { Place } from '../layout';
import { isClear, neighboursOf, pilesUnder } from '../neighbours';
import type { Pair } from '../play/board';

/** Free attempts give the most varied deals, so they come first. */
const FREE_ATTEMPTS = 10;
const TALLEST_FIRST_ATTEMPTS = 50;
/** A cramped layout may need a lucky order. The last attempts lift this many tiles in all. */
const LAST_RESORT_TILES = 4000;

/**
 * Finds an order in which a full board can be emptied two exposed tiles at a time, faces aside.
 * Null means that a bounded search found none, as with one tall stack.
 */
export function findClearingOrder(places: readonly Place[], roll: Dice): Pair[] | null {
  const neighbours = neighboursOf(places);
  const shutIn = places.map((): number[] => []);
  for (const [tile, { above, left, right }] of neighbours.entries()) {
    for (const blocker of [...above, ...left, ...right]) itemAt(shutIn, blocker).push(tile);
  }
  const pileUnder = pilesUnder(places);

  /** Takes pairs off until the board is empty or stuck. */
  function attempt(choose: (exposed: readonly number[]) => number): Pair[] | null {
    const eliminated = places.map(() => false);
    const isFree = (tile: number): boolean => isClear(itemAt(neighbours, tile), eliminated);
    const exposed = [...places.keys()].filter(isFree);
    const reached = new Set(exposed);
    const take = (): number => itemAt(exposed.splice(choose(exposed), 1), 0);
    const order: Pair[] = [];

    while (exposed.length >= 2) {
      const pair: Pair = [take(), take()];
      order.push(pair);
      for (const tile of pair) eliminated[tile] = true;
      for (const tile of pair.flatMap((gone) => itemAt(shutIn, gone))) {
        if (reached.has(tile) || !isFree(tile)) continue;
        reached.add(tile);
        exposed.push(tile);
      }
    }
    return order.length * 2 === places.length ? order : null;
  }

  const anyTile = (exposed: readonly number[]): number => roll(exposed.length);
  // Free attempts get stuck when one pile outlasts the rest, so later ones wear down the tallest.
  const tallestPile = (exposed: readonly number[]): number => {
    const heights = exposed.map((tile) => itemAt(pileUnder, tile));
    const tallest = Math.max(...heights);
    const choices = [...heights.keys()].filter((index) => heights[index] === tallest);
    return itemAt(choices, roll(choices.length));
  };

  const search = (choose: typeof anyTile, attempts: number): Pair[] | null => {
    let order: Pair[] | null = null;
    for (let tried = 0; tried < attempts && !order; tried++) order = attempt(choose);
    return order;
  };
  return (
    search(anyTile, FREE_ATTEMPTS) ??
    search(tallestPile, TALLEST_FIRST_ATTEMPTS) ??
    search(anyTile, LAST_RESORT_TILES / places.length)
  );
}
