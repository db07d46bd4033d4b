import { itemAt } from '@parlour/shared/rules';
import { pointsOf, SQUARE_COUNT } from '../play/board';
import { TOSSES_PER_GAME } from '../play/toss';

/**
 * The chance of each total in a classic game, indexed by the total, from 0 to the highest.
 *
 * A total depends only on which squares are hit. No square is favoured, so once it is known how
 * many are hit, every set of that many is as likely as the next.
 */
export function classicDistribution(): number[] {
  const sets = setsBySizeAndTotal();
  const chances: number[] = [];
  for (const [size, chanceOfSize] of chancesOfSquaresHit().entries()) {
    const counts = itemAt(sets, size);
    const chanceOfSet = chanceOfSize / sum(counts);
    for (const [total, count] of counts.entries()) addAt(chances, total, count * chanceOfSet);
  }
  return chances;
}

/** The share of games, from 0 to 1, that score strictly less than `total`. */
export function shareBelow(distribution: readonly number[], total: number): number {
  return sum(distribution.slice(0, total));
}

/** The chance that a game hits exactly so many different squares, indexed by that number. */
function chancesOfSquaresHit(): number[] {
  let chances = [1];
  for (let tossed = 0; tossed < TOSSES_PER_GAME; tossed++) {
    const next: number[] = [];
    for (const [hit, chance] of chances.entries()) {
      addAt(next, hit, (chance * hit) / SQUARE_COUNT);
      addAt(next, hit + 1, (chance * (SQUARE_COUNT - hit)) / SQUARE_COUNT);
    }
    chances = next;
  }
  return chances;
}

/** How many sets of squares there are of each size and total, as `[size][total]`. */
function setsBySizeAndTotal(): number[][] {
  const sets = [[1]];
  for (let square = 0; square < SQUARE_COUNT; square++) {
    sets.push([]);
    // The largest sets grow first, so that none takes this square twice.
    for (let size = square; size >= 0; size--) {
      for (const [total, count] of itemAt(sets, size).entries()) {
        addAt(itemAt(sets, size + 1), total + pointsOf(square), count);
      }
    }
  }
  return sets;
}

/** Adds to one of a list of figures, which grows with zeros if it is too short. */
function addAt(figures: number[], index: number, amount: number): void {
  while (figures.length <= index) figures.push(0);
  figures[index] = itemAt(figures, index) + amount;
}

function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}
