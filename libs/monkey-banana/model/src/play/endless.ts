import { itemAt } from '@parlour/shared/rules';
import { BANANA_TIME, type Banana } from './banana';
import { CELLS, indexOf, isAmong, isSameCell, type Cell } from './field';
import { STEP_TIME } from './monkey';
import { distancesFrom } from './route';
import { grow, type Thicket } from './thicket';

/** What an endless game's clock starts with, and the most that it holds, in milliseconds. */
export const FULL_CLOCK = 20_000;

/** The time that every banana allows for seeing it and setting off, in milliseconds. */
const REACTION_TIME = 600;

/** A step is allowed this long at first, and less with each banana, down to the monkey's best. */
const [FIRST_PACE, QUICKENING] = [320, 4];

/** What only an endless game has. Times are in milliseconds. */
export interface Endless {
  readonly thicket: Thicket;
  /** The play time at which the clock runs out, unless a banana is eaten first. */
  readonly timeLimit: number;
  /** Enough to react to the present banana and reach it, from where the monkey was as it came. */
  readonly allowance: number;
  /** The whole of the present banana's timer. */
  readonly bananaTime: number;
}

/** The parts of an endless game that change with each banana. */
interface Round {
  readonly banana: Banana;
  readonly obstacles: readonly Cell[];
  readonly endless: Endless;
}

/** The first banana and obstacles, around the monkey's cell. */
export function openEndless(seed: number, monkey: Cell): Round {
  const thicket = { number: 0, obstacles: [], clearing: monkey };
  return layBanana(seed, { thicket, timeLimit: FULL_CLOCK }, monkey, monkey, 0);
}

/**
 * Grows the thicket and lays the next banana, as the seed means them but for the monkey. An
 * obstacle that is meant for its cell waits for a later banana, so no route changes under way.
 * A banana that is meant for its cell, or for the last banana's, takes the nearest other.
 */
export function layBanana(
  seed: number,
  last: Pick<Endless, 'thicket' | 'timeLimit'>,
  monkey: Cell,
  lastBanana: Cell,
  at: number,
): Round {
  const thicket = grow(seed, last.thicket);
  const obstacles = thicket.obstacles.filter((each) => !isSameCell(each, monkey));
  const cell = nearestToClearing(thicket, [monkey, lastBanana]);

  const steps = Number(distancesFrom(monkey, obstacles).get(indexOf(cell)));
  const pace = Math.max(FIRST_PACE - QUICKENING * thicket.number, STEP_TIME);
  const allowance = REACTION_TIME + steps * pace;
  const bananaTime = Math.max(BANANA_TIME, Math.ceil((2 * allowance) / 1000) * 1000);

  return {
    banana: { number: thicket.number, cell, movesAt: at + bananaTime },
    obstacles,
    endless: { thicket, timeLimit: last.timeLimit, allowance, bananaTime },
  };
}

/** Rewards a banana eaten `at` with the next one's allowance, so the clock never rules that out. */
export function wind(endless: Endless, at: number): Endless {
  const { timeLimit, allowance } = endless;
  const brim = at + Math.max(FULL_CLOCK, allowance);
  return { ...endless, timeLimit: Math.min(timeLimit + allowance, brim) };
}

function nearestToClearing({ clearing, obstacles }: Thicket, taken: readonly Cell[]): Cell {
  if (!isAmong(taken, clearing)) return clearing;
  const open = [...distancesFrom(clearing, obstacles).keys()].map((index) => itemAt(CELLS, index));
  const free = open.filter((cell) => !isAmong(taken, cell));
  return itemAt(free, 0);
}
