import fc from 'fast-check';

/** Fixed, so that every run tries the same cases, and a failure can be had again. */
const SEED = 20_250_101;

/** Every seed that a game can be given. */
export const seeds: fc.Arbitrary<number> = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Runs `check` on generated cases. If it throws, the test fails with the smallest case found. */
export function forAll<Case>(
  cases: fc.Arbitrary<Case>,
  check: (generated: Case) => void,
  runs = 100,
): void {
  fc.assert(fc.property(cases, check), { seed: SEED, numRuns: runs });
}

/** The cases that `forAll` tries, for a check that concerns them all together. */
export function sampleOf<Case>(cases: fc.Arbitrary<Case>, runs = 100): Case[] {
  return fc.sample(cases, { seed: SEED, numRuns: runs });
}
