import { createDice, shuffled } from '@parlour/shared/rules';
import { LIST_TERMS, type ListLabel } from '../own/own-list';
import { createScrambler } from '../scrambler';
import type { Anagrams, WordList } from '../word-list';
import { DIFFICULTIES, type DifficultyId } from './difficulty';

/** The modes' ids. */
export const MODES = ['classic', 'untimed'] as const;

/** `classic` is played against the clock, and `untimed` until the words run out. */
export type Mode = (typeof MODES)[number];

/** The modes of somebody's own list. */
export const LIST_MODES = [...MODES, 'dictation'] as const;

/** In `dictation` there is no clock and no scramble. */
export type ListMode = (typeof LIST_MODES)[number];

/** How many words are dealt. Against the clock, that is one a second in the longest game. */
export const WORDS_DEALT: Readonly<Record<Mode, number>> = { classic: 60, untimed: 10 };

/** The languages that have built-in words, besides English. */
export const FURTHER_LANGUAGES = ['es', 'fr'] as const;

/** A language of the built-in words. */
export type WordLanguage = 'en' | (typeof FURTHER_LANGUAGES)[number];

/** What any round may be narrowed to. */
interface Practice {
  /** The only words that are dealt, as an earlier round gave them. */
  readonly practise?: readonly string[];
}

/** The options of a round of the built-in words. */
export interface BuiltInOptions extends Practice {
  readonly mode: Mode;
  readonly difficulty: DifficultyId;
  /** Absent for English, as in the first release's records. */
  readonly language?: (typeof FURTHER_LANGUAGES)[number];
}

/** The options of a round of somebody's own words. */
export interface ListOptions extends Practice {
  readonly mode: ListMode;
  readonly list: ListLabel;
}

/** What the player chooses before a round. */
export type WordScrambleOptions = BuiltInOptions | ListOptions;

/** One word as it is put to the player. A list's words are in capitals, and may have clues. */
export interface Puzzle {
  readonly accepted: Anagrams;
  readonly scramble: string;
  readonly points: number;
  readonly clue?: string;
  /** Whether only its marks tell it from another word of the list, as with "re-sign" and "resign". */
  readonly hasTwin?: true;
  /** Marks the second turn of a word that the player is learning. It earns nothing. */
  readonly isRepeat?: true;
}

/** The options and the words themselves, so that a record outlives any change to the word list. */
export type WordScrambleSetup = WordScrambleOptions & {
  readonly puzzles: readonly Puzzle[];
  /**
   * Whether apostrophes count, and a clue has only its own word. Every list is dealt so, but the
   * first release's records are not, and must keep their scores.
   */
  readonly isStrict?: true;
  /** The language of the words, where it is known. */
  readonly language?: string;
};

/** The milliseconds on the clock of a timed round as it starts. */
export function timeAllowed(options: WordScrambleOptions): number {
  return ('list' in options ? LIST_TERMS : DIFFICULTIES[options.difficulty]).seconds * 1000;
}

/** What the options of the built-in words say of their language. */
export function inLanguage(language: WordLanguage = 'en'): Pick<BuiltInOptions, 'language'> {
  return language === 'en' ? {} : { language };
}

/** The language of a round's words, or null for a list that does not say. */
export function languageOf(setup: WordScrambleSetup): string | null {
  return setup.language ?? ('list' in setup ? null : 'en');
}

/** Draws a round's words from the list, none of them twice, and scrambles each. */
export function dealWords(
  { mode, difficulty, language, practise }: BuiltInOptions,
  list: WordList,
  seed: number,
): WordScrambleSetup & BuiltInOptions {
  const roll = createDice(seed);
  const scrambler = createScrambler(difficulty, list.blocked);
  const words = list.words.filter(
    (all) => !practise || all.some((word) => practise.includes(word)),
  );
  const puzzles = shuffled(words, roll)
    .slice(0, WORDS_DEALT[practise ? 'classic' : mode])
    .map((accepted) => ({
      accepted,
      scramble: scrambler.scramble(accepted, roll),
      points: scrambler.pointValue(accepted[0]),
    }));
  return { mode, difficulty, ...inLanguage(language), ...(practise && { practise }), puzzles };
}
