import type { Habit } from '@parlour/rock-paper-scissors/model';
import { nameOf } from '../wording';

/** Names each favourite with the counts behind it, or says why there is none to name. */
export function describeHabits(habits: readonly Habit[]): string {
  const findings = habits.filter(({ favourites }) => favourites.length > 0).map(describeHabit);
  if (findings.length > 0) return findings.join(' ');
  return habits.some(({ isTelling }) => isTelling)
    ? 'No favourite throw stands out from chance.'
    : 'Too few throws to tell a habit from chance. Try a longer match.';
}

function describeHabit({ after, counts, total, favourites }: Habit): string {
  const times = counts
    .filter(({ hand }) => favourites.includes(hand))
    .reduce((sum, { count }) => sum + count, 0);
  const names = favourites.map(nameOf).join(' and ');
  return `After a ${after} you favoured ${names}: ${times} of ${total} throws.`;
}
