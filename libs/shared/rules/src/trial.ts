/** Something left to chance, which can be tried again and again. Its results are numbered from 0. */
export interface Trial {
  /** The exact chance of each result. They add up to 1. */
  readonly chances: readonly number[];
  /** The result that a seed gives, by a game's own rules. */
  run(seed: number): number;
}
