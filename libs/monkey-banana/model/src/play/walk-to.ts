// Where a tap sends the monkey. It goes round walls, but leaves ice, crabs and the order of things to the player.
import { barAt, type Journey } from '../journey/journey';
import { cellBeside, groundAt } from '../journey/map';
import type { Chase } from './chase';
import {
  CELLS,
  DIRECTIONS,
  indexOf,
  isSameCell,
  stepsBetween,
  type Cell,
  type Direction,
} from './field';
import { distancesFrom, routeBetween } from './route';

/** A cell of the field is smaller than a finger, so a tap this many cells from the banana is meant for it. */
const NEAR = 1;

/** The cell that a tap is meant for. */
export function goalOf(state: Chase | Journey, tapped: Cell): Cell {
  if ('level' in state) return tapped;
  const { cell } = state.banana;
  const gap = Math.max(Math.abs(cell.row - tapped.row), Math.abs(cell.column - tapped.column));
  return gap <= NEAR ? cell : tapped;
}

/** The next step towards a cell, or null if the monkey is there or cannot walk there. */
export function stepToward(state: Chase | Journey, goal: Cell): Direction | null {
  const { cell, facing } = state.monkey;
  if (isSameCell(cell, goal)) return null;
  const straight = 'level' in state && DIRECTIONS.find((way) => isInSight(state, cell, way, goal));
  if (straight) return straight;
  const obstacles =
    'level' in state ? CELLS.filter((each) => isAvoided(state, each, goal)) : state.obstacles;
  if (!distancesFrom(cell, obstacles).has(indexOf(goal))) return null;
  const others = obstacles.filter((each) => !isSameCell(each, cell));
  return routeBetween(cell, goal, others, facing)[0]?.direction ?? null;
}

/** Whether the last step took the monkey off its way, by a slide or a pinch, so that it should stop and wait. */
export function isOffCourse(state: Chase | Journey): boolean {
  return 'level' in state && (state.stride > 1 || state.last === 'pinch');
}

function isInSight(journey: Journey, from: Cell, way: Direction, goal: Cell): boolean {
  const next = cellBeside(from, way);
  if (barAt(journey, next) || stepsBetween(next, goal) > stepsBetween(from, goal)) return false;
  return isSameCell(next, goal) || isInSight(journey, next, way, goal);
}

/** The monkey crosses ice only in a straight line that the player has chosen. */
function isAvoided(journey: Journey, cell: Cell, goal: Cell): boolean {
  return (
    barAt(journey, cell) !== null ||
    (groundAt(journey.level, cell) === 'ice' && !isSameCell(cell, goal))
  );
}
