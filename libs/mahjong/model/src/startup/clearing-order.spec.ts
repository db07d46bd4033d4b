import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { createLayout, type Place } from '../layout';
import { heap, isPlainlyExposed, stacks } from '../shapes.fixture';
import { findClearingOrder } from './clearing-order';

/** Tries every order. Only a few tiles can be searched like this. */
function canBeCleared(places: readonly Place[], deadEnds = new Set<string>()): boolean {
  if (places.length === 0) return true;
  if (deadEnds.has(String(places))) return false;
  deadEnds.add(String(places));

  const exposed = places.filter((place) => isPlainlyExposed(place, places));
  const pairs = exposed.flatMap((one, index) => exposed.slice(0, index).map((two) => [one, two]));
  const without = (pair: Place[]) => places.filter((place) => !pair.includes(place));
  return pairs.some((pair) => canBeCleared(without(pair), deadEnds));
}

describe('a clearing order', () => {
  const searches = Array.from({ length: 3000 }, (_, seed) => {
    const { places } = accepted(createLayout('Heap', heap(2 + 2 * (seed % 6), seed)));
    return { places, order: findClearingOrder(places, createDice(seed)) };
  });

  it('takes every tile once, in pairs that are exposed together', () => {
    for (const { places, order } of searches.filter((search) => search.order)) {
      let left = places;
      for (const tiles of order!) {
        const pair = tiles.map((tile) => places[tile]!);
        expect(pair.map((place) => isPlainlyExposed(place, left))).toEqual([true, true]);
        left = left.filter((place) => !pair.includes(place));
      }
      expect([left.length, order!.length]).toEqual([0, places.length / 2]);
    }
  });

  it('begins with any two exposed tiles, high or low, where that does no harm', () => {
    const { places } = accepted(createLayout('Stacks', stacks(2, 2, 1, 1, 1, 1)));
    const openings = Array.from({ length: 1500 }, (_, seed) => {
      const [first] = findClearingOrder(places, createDice(seed))!;
      return first!.toSorted().join();
    });
    expect(new Set(openings).size).toBe(15);
  });

  it('is found for every small layout that has one', () => {
    const failed = searches.filter(({ order }) => !order);
    expect(failed.length).toBeGreaterThan(0);
    expect(failed.filter(({ places }) => canBeCleared(places))).toEqual([]);
  });
});
