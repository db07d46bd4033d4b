import type { Trial } from '@parlour/shared/rules';

const TRIALS = 20_000;

/** Fails unless a trial's chances add up to 1, and each result comes within four standard errors of its own. */
export function expectItsOdds(trial: Trial): void {
  const results = Array.from({ length: TRIALS }, (_, seed) => trial.run(seed));
  expect(trial.chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
  expect(new Set(results)).toEqual(new Set(trial.chances.keys()));
  for (const [result, chance] of trial.chances.entries()) {
    const share = results.filter((each) => each === result).length / TRIALS;
    expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / TRIALS));
  }
}
