import { charactersOf, counted } from '@parlour/shared/rules';
import {
  DIFFICULTIES,
  SKIP_SECONDS,
  WORDS_DEALT,
  type Attempt,
  type Mode,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';

/** The rules that are the same in every mode. */
export const COMMON_RULES = [
  'Any real word of exactly those letters is right. A wrong answer costs nothing.',
  "Shuffle is free, and Hint costs one letter's points.",
] as const;

/** Each mode's goal, and what a skip costs in it. */
export const RULES: Readonly<Record<Mode, string>> = {
  classic: `Unscramble as many words as you can before time runs out. Skip costs ${SKIP_SECONDS} seconds.`,
  untimed: `Unscramble ${WORDS_DEALT.untimed} words at your own pace. Skip gives up the word.`,
};

/** The options in a word or two: "Easy", "Hard, untimed". */
export function describeOptions({ mode, difficulty }: WordScrambleOptions): string {
  const { name } = DIFFICULTIES[difficulty];
  return mode === 'classic' ? name : `${name}, untimed`;
}

/** How a word went, in a sentence. */
export function describeAttempt({ word, result, points }: Attempt): string {
  const shown = word.toUpperCase();
  if (result === 'solved') return `${shown} is right: ${counted(points, 'point')}.`;
  return result === 'skipped' ? `Skipped. The word was ${shown}.` : `The word was ${shown}.`;
}

/** Letters as a screen reader must be given them, to say each by itself: "P, L, E". */
export function spellOut(letters: string): string {
  return charactersOf(letters.toUpperCase()).join(', ');
}
