import type { Layout, Solution } from '@parlour/mahjong/model';

/** A set's layout and positions, or a layout and how many winnable deals to make on it. */
export type Job =
  | { readonly kind: 'solve'; readonly layout: Layout; readonly positions: readonly string[] }
  | { readonly kind: 'deal'; readonly layout: Layout; readonly count: number };

/** The time of one position or deal. A position's also has its solution. */
export interface Timing {
  readonly ms: number;
  readonly solution?: Solution;
}

/** What came of a job, in a process of its own. */
export interface Measurement {
  readonly timings: readonly Timing[];
  readonly peakBytes: number;
}
