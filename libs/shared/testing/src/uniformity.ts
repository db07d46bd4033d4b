/** A normal variable exceeds this once in 10,000 times. */
const RARE_DEVIATION = 3.719;

/** With fewer samples than this for each side, the chi-square distribution is a poor guide. */
const LEAST_PER_SIDE = 5;

/**
 * Fails unless the samples could be rolls of a fair die with that many `sides`.
 * This is Pearson's chi-square test, at a level that a fair die fails once in 10,000 times.
 */
export function expectUniform(samples: readonly (string | number)[], sides: number): void {
  const expected = samples.length / sides;
  if (expected < LEAST_PER_SIDE) {
    throw new RangeError(`${sides} sides need at least ${sides * LEAST_PER_SIDE} samples.`);
  }
  const counts = new Map<string | number, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(sides);

  const gaps = Array.from(counts.values(), (count) => (count - expected) ** 2 / expected);
  const chiSquare = gaps.reduce((sum, gap) => sum + gap);
  expect(chiSquare).toBeLessThan(chiSquareLimit(sides - 1));
}

/** Wilson and Hilferty's approximation: the cube root of chi-square is close to normal. */
function chiSquareLimit(freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + RARE_DEVIATION * Math.sqrt(variance)) ** 3;
}
