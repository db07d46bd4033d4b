import { createDice } from '@parlour/shared/rules';
import { expectUniform } from './uniformity';

function rolls(faces: readonly number[], count: number): number[] {
  const roll = createDice(1);
  return Array.from({ length: count }, () => faces[roll(faces.length)]!);
}

const withCounts = (counts: number[]) => counts.flatMap((count, side) => Array(count).fill(side));

describe('the uniformity test', () => {
  const fair = [1, 2, 3, 4, 5, 6];

  it('passes a fair die', () => {
    expectUniform(rolls(fair, 60_000), 6);
  });

  it.each([
    ['whose six comes up a tenth too often', [...Array(10).fill(fair).flat(), 6]],
    ['that never shows a six', [1, 2, 3, 4, 5]],
    ['with a seventh side', [...fair, 7]],
  ])('catches a die %s', (_fault, faces) => {
    expect(() => expectUniform(rolls(faces, 60_000), 6)).toThrow('Expected');
  });

  it('draws the line near 27.9, the one-in-10,000 point for six degrees of freedom', () => {
    const others = Array(5).fill(100);
    // Chi-square is 2 × 37² / 100 = 27.4 for the first, and 2 × 38² / 100 = 28.9 for the second.
    expectUniform(withCounts([137, 63, ...others]), 7);
    expect(() => expectUniform(withCounts([138, 62, ...others]), 7)).toThrow('toBeLessThan');
  });

  it('refuses to judge by too few samples', () => {
    expect(() => expectUniform(rolls(fair, 29), 6)).toThrow('6 sides need at least 30 samples.');
  });
});
