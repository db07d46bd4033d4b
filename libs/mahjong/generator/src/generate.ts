import {
  createLayout,
  difficultyOf,
  exposedTiles,
  findClearingOrder,
  fullBoard,
  RATING_GAMES,
  type Difficulty,
  type Layout,
} from '@parlour/mahjong/model';
import { createDice, itemAt, type Dice } from '@parlour/shared/rules';
import { drawPile, type Shape } from './pile';

/** A layout that was made to order, and its win rate. */
export interface Generated {
  readonly verdict: 'generated';
  readonly layout: Layout;
  readonly winRate: number;
}

/** What "Make me one" is asked for. */
export interface Order {
  readonly seed: number;
  readonly tiles: number;
  readonly shape: Shape;
  readonly difficulty: Difficulty;
}

/**
 * For each difficulty: the share of its tiles that a layout has on the table, the win rate that
 * is aimed at, and among how many layouts the one with most or fewest exposed tiles is tried.
 */
const AIMS: Readonly<Record<Difficulty, { groundShare: number; winRate: number; pool: number }>> = {
  easy: { groundShare: 0.56, winRate: 1, pool: 14 },
  medium: { groundShare: 0.52, winRate: 0.6, pool: 1 },
  hard: { groundShare: 0.38, winRate: 0, pool: 5 },
};

/** A very small layout cannot be shapely, so after this many tries any that can be won will do. */
const FUSSY_TRIES = 300;
const MOST_TRIES = 3000;
/** How many layouts are tried for a difficulty, and the games that sift and then rate them. */
const SEARCH = { layouts: 30, siftingGames: 16, games: RATING_GAMES } as const;

/**
 * A symmetrical layout with no floating tile, which can be dealt so as to be won. Dailies come
 * from it, so the same figures must give the same layout in every release.
 * @param tiles An even count, up to the limit of a layout.
 */
export function generateLayout(seed: number, tiles: number, shape: Shape): Layout {
  return nextLayout(createDice(seed), { seed, tiles, shape, difficulty: 'medium' });
}

/**
 * A layout of the difficulty that is ordered or, where the size allows none, the nearest found.
 * @param winRateOf The share of so many games on a layout that a simple strategy wins.
 */
export function generateToOrder(
  order: Order,
  winRateOf: (layout: Layout, games: number) => number,
): Generated {
  const [roll, aim] = [createDice(order.seed), AIMS[order.difficulty]];
  const sifted: { layout: Layout; miss: number }[] = [];
  while (sifted.length < SEARCH.layouts) {
    const pool = Array.from({ length: aim.pool }, () => nextLayout(roll, order)).sort(
      (one, other) => countExposed(one) - countExposed(other),
    );
    const layout = itemAt(pool, order.difficulty === 'easy' ? pool.length - 1 : 0);
    const rough = winRateOf(layout, SEARCH.siftingGames);
    const miss = Math.abs(rough - aim.winRate);
    const winRate =
      difficultyOf(rough) === order.difficulty ? winRateOf(layout, SEARCH.games) : rough;
    if (difficultyOf(winRate) === order.difficulty)
      return { verdict: 'generated', layout, winRate };
    sifted.push({ layout, miss });
  }
  const { layout } = sifted.reduce((best, each) => (each.miss < best.miss ? each : best));
  return { verdict: 'generated', layout, winRate: winRateOf(layout, SEARCH.games) };
}

function nextLayout(roll: Dice, { seed, tiles, shape, difficulty }: Order): Layout {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const isFussy = tries < FUSSY_TRIES;
    const { places, isShapely } = drawPile(roll, tiles, shape, AIMS[difficulty].groundShare);
    if (places.length !== tiles || (isFussy && !isShapely)) continue;
    const layout = createLayout(`#${seed}`, places);
    if (!layout.ok) continue;
    const isRoomy = countExposed(layout.value) >= Math.min(tiles / 6, 40);
    if ((isRoomy || !isFussy) && findClearingOrder(layout.value.places, createDice(seed)))
      return layout.value;
  }
  throw new RangeError(`No layout of ${tiles} tiles was found.`);
}

function countExposed({ places }: Layout): number {
  return exposedTiles(fullBoard(places, [])).length;
}
