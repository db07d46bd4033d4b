import { itemAt } from '@parlour/shared/rules';

/** The usual, the slow and the slowest of some times. */
export interface Summary {
  readonly mean: number;
  readonly p99: number;
  readonly worst: number;
}

/** Sums up one time or more. `p99` is the least of them that 99% do not exceed. */
export function summarise(times: readonly number[]): Summary {
  const sorted = times.toSorted((one, other) => one - other);
  return {
    mean: sorted.reduce((sum, time) => sum + time, 0) / sorted.length,
    p99: itemAt(sorted, Math.ceil((99 * sorted.length) / 100) - 1),
    worst: itemAt(sorted, sorted.length - 1),
  };
}
