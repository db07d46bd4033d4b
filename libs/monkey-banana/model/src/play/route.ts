import { itemAt } from '@parlour/shared/rules';
import { indexOf, NEIGHBOURS, stepFrom, type Cell, type Direction } from './field';

/** Where routes are otherwise equal, across goes before up and down. */
const ACROSS_FIRST: readonly Direction[] = ['left', 'right', 'up', 'down'];

/** A straight part of a route. */
export interface Leg {
  readonly direction: Direction;
  readonly steps: number;
}

/** The fewest steps between a cell and each that can be reached from it, by index, nearest first. */
export function distancesFrom(start: Cell, obstacles: readonly Cell[]): Map<number, number> {
  const blocked = new Set(obstacles.map(indexOf));
  const distances = new Map([[indexOf(start), 0]]);
  // A map's iterator goes on to what is added meanwhile, so the map is its own queue.
  for (const [index, steps] of distances) {
    for (const next of itemAt(NEIGHBOURS, index)) {
      if (!blocked.has(next) && !distances.has(next)) distances.set(next, steps + 1);
    }
  }
  return distances;
}

/**
 * A shortest route round the obstacles, and of those one with the fewest turns. Where it can, it
 * keeps to the `heading`, so that a player who follows it is told the rest of the same route.
 */
export function routeBetween(
  start: Cell,
  goal: Cell,
  obstacles: readonly Cell[],
  heading: Direction | null,
): Leg[] {
  const distances = distancesFrom(goal, obstacles);
  const known = new Map<number, Choice>();

  function choiceAt(cell: Cell): Choice {
    const choice = known.get(indexOf(cell)) ?? weigh(cell);
    known.set(indexOf(cell), choice);
    return choice;
  }

  function weigh(cell: Cell): Choice {
    const nearer = Number(distances.get(indexOf(cell))) - 1;
    const options = ACROSS_FIRST.flatMap((way) => {
      const next = stepFrom(cell, way);
      if (distances.get(indexOf(next)) !== nearer) return [];
      const { legs, ways } = choiceAt(next);
      return [{ way, legs: ways.includes(way) ? legs : legs + 1 }];
    });
    const legs = options.length > 0 ? Math.min(...options.map((option) => option.legs)) : 0;
    return { legs, ways: options.filter((option) => option.legs === legs).map(({ way }) => way) };
  }

  function onwardFrom(from: Cell, facing: Direction | null): Leg[] {
    const { ways } = choiceAt(from);
    const direction = ways.find((way) => way === facing) ?? ways[0];
    if (!direction) return [];
    let [cell, steps] = [from, 0];
    for (; choiceAt(cell).ways.includes(direction); steps++) cell = stepFrom(cell, direction);
    return [{ direction, steps }, ...onwardFrom(cell, null)];
  }

  return onwardFrom(start, heading);
}

/** The fewest legs of a shortest route from a cell, and the ways in which such a route sets off. */
interface Choice {
  readonly legs: number;
  readonly ways: readonly Direction[];
}
