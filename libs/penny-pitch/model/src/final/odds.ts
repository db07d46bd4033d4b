import { pointsOf, SQUARE_COUNT } from '../play/board';
import type { Toss } from '../play/toss';

/** For the squares of each worth, the chance that a classic toss lands on one, and how many of these did. */
export function landingsOf(
  tosses: readonly Toss[],
): { points: number; chance: number; count: number }[] {
  const worths = Array.from({ length: SQUARE_COUNT }, (_, square) => pointsOf(square));
  return [...new Set(worths)].map((points) => ({
    points,
    chance: worths.filter((worth) => worth === points).length / SQUARE_COUNT,
    count: tosses.filter(({ square }) => pointsOf(square) === points).length,
  }));
}
