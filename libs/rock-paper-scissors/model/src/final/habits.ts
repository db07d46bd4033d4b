import type { Match, Showdown } from '../play/match';
import { VARIANTS, type Throw } from '../startup/variant';

const RESULTS = ['win', 'loss', 'tie'] as const;

/** At most this share of matches thrown at random are said to show a habit. */
const FALSE_ALARMS = 0.05;

/** What the player threw next, each time that a showdown had one result for them. */
export interface Habit {
  readonly after: (typeof RESULTS)[number];
  /** Every throw of the variant, in its order. */
  readonly counts: readonly { readonly hand: Throw; readonly count: number }[];
  readonly total: number;
  /** The throws that came too often to put down to chance. */
  readonly favourites: readonly Throw[];
  /** Whether there are enough throws that a favourite could have shown. */
  readonly isTelling: boolean;
}

/** Counts the player's throws after a win, a loss and a tie. The first throw follows nothing. */
export function habitsOf({ setup, showdowns }: Match): Habit[] {
  const { throws } = VARIANTS[setup.variant];
  // Every count is a chance of a false alarm, so they share the allowance (Bonferroni).
  const threshold = FALSE_ALARMS / (RESULTS.length * throws.length);
  const results = showdowns.map(resultOf);

  return RESULTS.map((after) => {
    const picks = showdowns.filter((_, turn) => results[turn - 1] === after);
    const total = picks.length;
    const standsOut = (count: number): boolean =>
      chanceOfAtLeast(count, total, 1 / throws.length) <= threshold;
    const counts = throws.map((hand) => ({
      hand,
      count: picks.filter(({ player }) => player === hand).length,
    }));
    const favourites = counts.filter(({ count }) => standsOut(count)).map(({ hand }) => hand);
    return { after, counts, total, favourites, isTelling: standsOut(total) };
  });
}

function resultOf({ decision }: Showdown): Habit['after'] {
  if (!decision) return 'tie';
  return decision.winner === 'player' ? 'win' : 'loss';
}

/** The upper tail of the binomial distribution. Its terms go by logarithms, or they would underflow. */
function chanceOfAtLeast(count: number, tries: number, chance: number): number {
  let logOfTerm = tries * Math.log(chance);
  let sum = 0;
  for (let hits = tries; hits >= count; hits--) {
    sum += Math.exp(logOfTerm);
    logOfTerm += Math.log((hits / (tries - hits + 1)) * ((1 - chance) / chance));
  }
  return sum;
}
