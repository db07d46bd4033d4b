import { namesIn, type GameHeader } from '@parlour/shared/rules';
import { describeDay, nameOfPlayer } from '@parlour/shared/wording';

/** What sets a game apart from an ordinary one, in a few words, or null if nothing does. */
export function occasionOf({ seeding, day }: GameHeader, seed: number): string | null {
  if (day) return $localize`Daily, ${describeDay(day)}:day:`;
  if (seeding === 'challenge') return $localize`Challenge`;
  if (seeding === 'room') return $localize`In a room`;
  if (seeding === 'match') return $localize`Match`;
  return seeding === 'fixed' ? $localize`Fixed seed ${seed}:seed:` : null;
}

/** Who plays a game: one name, or everyone in its match. */
export function namesOf(game: GameHeader): string {
  return namesIn(game).map(nameOfPlayer).join(', ');
}
