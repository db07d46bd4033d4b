import {
  deal,
  difficultyOf,
  DIFFICULTIES,
  extentOf,
  fullBoard,
  shapeOf,
  type Layout,
} from '@parlour/mahjong/model';
import { checkOf } from '@parlour/mahjong/sketch';
import { solveBoard, winRateOf } from '@parlour/mahjong/solver';
import { accepted } from '@parlour/shared/testing';
import { generateLayout, generateToOrder } from './generate';

const layouts = Array.from({ length: 100 }, (_, seed) => generateLayout(seed, 144, 'wide'));

function isWon(layout: Layout) {
  const { faces } = accepted(deal({ layout, dealing: 'winnable', mode: 'classic' }, 1));
  return solveBoard(fullBoard(layout.places, faces), () => false).verdict === 'winnable';
}

describe('of a hundred seeds', () => {
  it('at least 95 give different layouts', () => {
    expect(new Set(layouts.map(shapeOf)).size).toBeGreaterThanOrEqual(95);
  });

  it('each gives 144 tiles, the same to left and right, within 16 by 8', () => {
    for (const { places } of layouts) {
      const { width, height } = extentOf(places);
      expect(places).toHaveLength(144);
      expect(new Set(places.map(([z, x, y]) => String([z, width - 2 - x, y])))).toEqual(
        new Set(places.map(String)),
      );
      expect([width <= 32, height <= 16]).toEqual([true, true]);
    }
  });

  it('none has a floating tile, and the solver wins on all', () => {
    expect(
      layouts.flatMap((layout) => checkOf({ ...layout, width: 0, height: 0 }, '').floating),
    ).toEqual([]);
    expect(layouts.filter((layout) => !isWon(layout))).toEqual([]);
  });
});

it.each([2, 4, 6, 10, 38, 182, 2000])('a layout can have %i tiles', (tiles) => {
  expect(generateLayout(3, tiles, 'tall').places).toHaveLength(tiles);
});

it('a seed gives the layout that it always has, as dailies need', () => {
  expect([generateLayout(1, 120, 'tall'), layouts[1]!].map(shapeOf)).toEqual([
    '120-sqfg25-rfrpl8',
    '144-1ffs3z7-fpsp82',
  ]);
});

it.each(DIFFICULTIES)('a layout that is ordered %s is so', (difficulty) => {
  const { layout } = generateToOrder(
    { seed: 1, tiles: 72, shape: 'wide', difficulty },
    (each, games) => winRateOf(each, games)!,
  );
  expect(difficultyOf(winRateOf(layout, 100)!)).toBe(difficulty);
});

it('an order that cannot be met gives the nearest, with its true win rate', () => {
  const made = generateToOrder(
    { seed: 1, tiles: 4, shape: 'wide', difficulty: 'hard' },
    (each, games) => winRateOf(each, games)!,
  );
  expect(made.winRate).toBe(1);
});
