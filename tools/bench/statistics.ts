import { itemAt } from '@parlour/shared/rules';

/** The usual, the slow and the slowest of some times. */
export interface Summary {
  readonly mean: number;
  readonly p99: number;
  readonly worst: number;
}

/** The least of some figures that so many in a hundred of them do not exceed. */
export function percentile(figures: readonly number[], share: number): number {
  const sorted = figures.toSorted((one, other) => one - other);
  return itemAt(sorted, Math.ceil((share * sorted.length) / 100) - 1);
}

/** Sums up one time or more. */
export function summarise(times: readonly number[]): Summary {
  return {
    mean: times.reduce((sum, time) => sum + time, 0) / times.length,
    p99: percentile(times, 99),
    worst: percentile(times, 100),
  };
}
