import { BANANAS_TO_WIN, trailCell } from './banana';
import { stepsBetween, type Cell } from './field';

/** What an untimed game allows beyond a perfect route. A wrong step uses two: out and back. */
export const SPARE_STEPS = 20;

/** The fewest steps from a cell to the banana of that `number`, and on to the last one. */
export function perfectRoute(seed: number, from: Cell, number: number): number {
  if (number > BANANAS_TO_WIN) return 0;
  const banana = trailCell(seed, number);
  return stepsBetween(from, banana) + perfectRoute(seed, banana, number + 1);
}

/** The steps that an untimed game starts with, which leave the same slack on every seed. */
export function budgetOf(seed: number): number {
  return perfectRoute(seed, trailCell(seed, 0), 1) + SPARE_STEPS;
}
