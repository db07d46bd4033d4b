import type { Trial } from '@parlour/shared/rules';

/** A trial in words, as a game offers it to the probability lab. */
export interface Experiment {
  /** Unique among all games. */
  readonly id: string;
  readonly name: string;
  readonly trial: Trial;
  /** What its results are of, such as "Square", and the label of each. */
  readonly heading: string;
  readonly labels: readonly string[];
  /** Asks how many trials in 100 will give the result whose number is `watched`. */
  readonly question: string;
  readonly watched: number;
}
