import type { Showdown } from '../play/match';
import { VARIANTS, type Throw } from '../startup/variant';
import { beaterOf, lessonOf, victimOf } from './learner';

/** The habits that a rival can have. Stored games depend on what each does. */
export const QUIRK_IDS = [
  'rock',
  'paper',
  'scissors',
  'round',
  'back',
  'copy',
  'stick',
  'counter',
  'learn',
] as const;

/** Names one of `QUIRKS`. */
export type QuirkId = (typeof QUIRK_IDS)[number];

/** The throws that a habit allows next, given only the hands that have been shown. Null if it has nothing to go on. */
type Quirk = (showdowns: readonly Showdown[]) => readonly Throw[] | null;

const afterLast =
  (next: (last: Showdown) => readonly Throw[]): Quirk =>
  (showdowns) => {
    const last = showdowns.at(-1);
    return last ? next(last) : null;
  };

/** Each habit's strategy, by its id. */
export const QUIRKS: Readonly<Record<QuirkId, Quirk>> = {
  rock: () => ['rock'],
  paper: () => ['paper'],
  scissors: () => ['scissors'],
  round: afterLast(({ computer }) => [beaterOf(computer)]),
  back: afterLast(({ computer }) => [victimOf(computer)]),
  copy: afterLast(({ player }) => [player]),
  stick: afterLast(({ computer, decision }) =>
    VARIANTS.classic.throws.filter(
      (hand) => (hand === computer) === (decision?.winner === 'computer'),
    ),
  ),
  counter: afterLast(({ player }) => [beaterOf(player)]),
  learn(showdowns) {
    const lesson = lessonOf(showdowns);
    return lesson && [beaterOf(lesson.guess)];
  },
};
