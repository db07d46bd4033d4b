import { createDice, shuffled } from '@parlour/shared/rules';
import * as v from 'valibot';
import { createScrambler } from '../scrambler';
import { anagramsSchema, type Anagrams, type WordList } from '../word-list';
import { DIFFICULTY_IDS, type DifficultyId } from './difficulty';

const MODES = ['classic', 'untimed'] as const;

/** `classic` is played against the clock, and `untimed` until the words run out. */
export type Mode = (typeof MODES)[number];

/** How many words are dealt. Against the clock, that is one a second in the longest game. */
export const WORDS_DEALT: Readonly<Record<Mode, number>> = { classic: 60, untimed: 10 };

/** What the player chooses before a round. */
export interface WordScrambleOptions {
  readonly mode: Mode;
  readonly difficulty: DifficultyId;
}

/** One word as it is put to the player. */
export interface Puzzle {
  readonly accepted: Anagrams;
  readonly scramble: string;
  readonly points: number;
}

/** The options and the words themselves, so that a record outlives any change to the word list. */
export interface WordScrambleSetup extends WordScrambleOptions {
  readonly puzzles: readonly Puzzle[];
}

const optionEntries = { mode: v.picklist(MODES), difficulty: v.picklist(DIFFICULTY_IDS) };

/** Checks options that come back from storage. */
export const wordScrambleOptionsSchema: v.GenericSchema<WordScrambleOptions> =
  v.object(optionEntries);

/** Checks a stored queue of words. */
export const setupSchema: v.GenericSchema<WordScrambleSetup> = v.object({
  ...optionEntries,
  puzzles: v.pipe(
    v.array(v.object({ accepted: anagramsSchema, scramble: v.string(), points: v.number() })),
    v.nonEmpty(),
  ),
});

/** Draws a round's words from the list, none of them twice, and scrambles each. */
export function dealWords(
  { mode, difficulty }: WordScrambleOptions,
  list: WordList,
  seed: number,
): WordScrambleSetup {
  const roll = createDice(seed);
  const scrambler = createScrambler(difficulty, list.blocked);
  const puzzles = shuffled(list.words, roll)
    .slice(0, WORDS_DEALT[mode])
    .map((accepted) => ({
      accepted,
      scramble: scrambler.scramble(accepted, roll),
      points: scrambler.pointValue(accepted[0]),
    }));
  return { mode, difficulty, puzzles };
}
