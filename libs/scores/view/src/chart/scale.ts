/** At most this many steps lie between the lowest figure and the highest. */
const STEPS = 4;
/** Seconds that look round on a clock. Any larger step is a multiple of ten minutes. */
const CLOCK_STEPS = [1, 2, 5, 10, 20, 30, 60, 120, 300];
const TEN_MINUTES = 600;
const DECIMAL_STEPS = [1, 2, 5];

/** Evenly spaced whole marks, from the lowest up, that enclose one figure or more. */
export function marksFor(figures: readonly number[], isClock = false): number[] {
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const step = stepOver(most / STEPS - least / STEPS, isClock);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  // A lone figure sits in the middle, unless that would put a count below zero.
  const [from, to] = first === last ? [first === 0 ? 0 : first - 1, last + 1] : [first, last];
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) * step);
}

function stepOver(least: number, isClock: boolean): number {
  if (isClock) {
    return (
      CLOCK_STEPS.find((step) => step >= least) ?? Math.ceil(least / TEN_MINUTES) * TEN_MINUTES
    );
  }
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return (DECIMAL_STEPS.find((step) => step * power >= least) ?? 10) * power;
}
