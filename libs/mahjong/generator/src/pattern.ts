import type { Dice } from '@parlour/shared/rules';

/** How much a point of a board wants a tile. Both of its figures run from -1 to 1. */
export type Pattern = (across: number, down: number) => number;

/** A figure between two others, in steps of a hundredth of the way. */
export function between(roll: Dice, least: number, most: number): number {
  return least + ((most - least) * roll(101)) / 100;
}

/**
 * Crossed waves over a hill, like sand on a ringing plate. It is the same to left and right. It
 * uses only sums and products, on which every browser agrees to the last bit, as they do not on cosines.
 */
export function drawPattern(roll: Dice, isFourfold: boolean): Pattern {
  const [slope, roundness] = [between(roll, 0.5, 2), between(roll, 0, 1)];
  const ripples = [1, 0.6].map((strength) => ({
    strength: roll(2) === 0 ? strength : -strength,
    across: between(roll, 0.4, 3),
    down: between(roll, 0.4, 2.4),
    shift: isFourfold ? 0 : between(roll, 0, 2),
  }));
  return (across, down) => {
    const [x, y] = [Math.abs(across), Math.abs(down)];
    const hill = roundness * (x * x + y * y) + (1 - roundness) * (x + y);
    const along = isFourfold ? y : down;
    return ripples.reduce(
      (sum, ripple) =>
        sum + ripple.strength * wave(ripple.across * x) * wave(ripple.down * along + ripple.shift),
      -slope * hill,
    );
  };
}

/** Much like the cosine of `turn` half circles. */
function wave(turn: number): number {
  const fall = 1 - Math.abs((Math.abs(turn) % 2) - 1);
  return 1 - 2 * fall * fall * (3 - 2 * fall);
}
