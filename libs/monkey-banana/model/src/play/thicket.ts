import { createDice, drawAt, itemAt, type Dice } from '@parlour/shared/rules';
import { CELLS, indexOf, NEIGHBOURS, type Cell } from './field';
import { distancesFrom } from './route';

/** How many obstacles come with the first banana. Each later one brings one more. */
const FIRST_OBSTACLES = 8;

/** Growth stops at a quarter of the field. */
const MOST_OBSTACLES = 72;

/**
 * What a seed means to have on an endless field by its `number`-th banana, whoever plays.
 *
 * Two things always hold: the open cells are all joined, and each obstacle has an open cell beside
 * it. So the field is still in one piece if any obstacle is held back because the monkey is there.
 */
export interface Thicket {
  readonly number: number;
  /** The oldest first. */
  readonly obstacles: readonly Cell[];
  /** The open cell that is meant for the banana. Before the first, it is the monkey's. */
  readonly clearing: Cell;
}

/** The thicket of the next banana. Nothing grows where a monkey that ate the last one stands. */
export function grow(seed: number, last: Thicket): Thicket {
  const number = last.number + 1;
  const roll = createDice(drawAt(seed, number, 2 ** 32));
  const wanted = Math.min(FIRST_OBSTACLES + last.number, MOST_OBSTACLES);

  let { obstacles } = last;
  for (let count = obstacles.length; count < wanted; count++) {
    obstacles = withOneMore(obstacles, last.clearing, roll);
  }
  const open = cellsOtherThan([...obstacles, last.clearing]);
  return { number, obstacles, clearing: itemAt(open, roll(open.length)) };
}

/** Every other obstacle, on average, joins an older one, and so they make hedges to go round. */
function withOneMore(obstacles: readonly Cell[], spared: Cell, roll: Dice): readonly Cell[] {
  const open = cellsOtherThan([...obstacles, spared]);
  const blocked = new Set(obstacles.map(indexOf));
  const tips = roll(2) === 0 ? [] : open.filter((cell) => countBeside(cell, blocked) === 1);
  const sites = [...fromAnywhere(tips, roll), ...fromAnywhere(open, roll)];
  const site = sites.find((cell) => isSound([...obstacles, cell], spared));
  return site ? [...obstacles, site] : obstacles;
}

/** The same cells, starting at one that is picked by chance and coming round to it. */
function fromAnywhere(cells: readonly Cell[], roll: Dice): Cell[] {
  const first = roll(cells.length);
  return [...cells.slice(first), ...cells.slice(0, first)];
}

function isSound(obstacles: readonly Cell[], open: Cell): boolean {
  const reached = distancesFrom(open, obstacles);
  return (
    reached.size + obstacles.length === CELLS.length &&
    obstacles.every((cell) => countBeside(cell, reached) > 0)
  );
}

/** How many neighbours of a cell are among some that do not include the cell itself. */
function countBeside(cell: Cell, indexes: Pick<ReadonlySet<number>, 'has'>): number {
  return itemAt(NEIGHBOURS, indexOf(cell)).filter((index) => indexes.has(index)).length;
}

function cellsOtherThan(cells: readonly Cell[]): Cell[] {
  const taken = new Set(cells.map(indexOf));
  return CELLS.filter((_, index) => !taken.has(index));
}
