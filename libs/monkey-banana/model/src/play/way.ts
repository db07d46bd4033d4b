import type { Chase } from './chase';
import { routeBetween, type Leg } from './route';

/** A shortest way from the monkey to the banana. On an open field it goes across first. */
export function wayOf({ monkey, banana, obstacles }: Chase): Leg[] {
  if (obstacles.length > 0) return routeBetween(monkey.cell, banana.cell, obstacles, monkey.facing);

  const across = banana.cell.column - monkey.cell.column;
  const down = banana.cell.row - monkey.cell.row;
  const legs: Leg[] = [
    { direction: across < 0 ? 'left' : 'right', steps: Math.abs(across) },
    { direction: down < 0 ? 'up' : 'down', steps: Math.abs(down) },
  ];
  return legs.filter(({ steps }) => steps > 0);
}
