import { charactersOf, drawAt, type Message } from '@parlour/shared/rules';
import * as v from 'valibot';
import { isLetter, tidyText, tidyWord } from '../letters';

/** The most that a list may hold. The lengths of `word`, `clue` and `name` are in characters. */
export const LIST_LIMITS = { words: 2000, anagrams: 16, word: 30, clue: 140, name: 40 } as const;

/** What a difficulty sets for the built-in words, and how many words a game takes from a list. */
export const LIST_TERMS = { seconds: 90, pointsPerLetter: 50, wordsDealt: 30 } as const;

/** A character may carry several accents, but not so many that it runs up the screen. */
const UNITS_A_CHARACTER = 5;

/** The marks that a word may hold. */
const MARK = /^[ \p{P}+]$/u;

/** A word or phrase in the case in which it was written, and its clue if it has one. */
export type ListEntry = readonly [word: string] | readonly [word: string, clue: string];

/** Somebody's own words. */
export interface OwnList {
  readonly name: string;
  readonly words: readonly ListEntry[];
}

/** Stands for a list in options and records, which must stay small. */
export interface ListLabel {
  /** Follows from the words and clues alone, so it is the same wherever the list is opened. */
  readonly id: string;
  readonly name: string;
  readonly size: number;
}

/** Whether text has at most so many characters. It is quick however long the text. */
function fits(text: string, limit: number): boolean {
  if (text.length > limit * UNITS_A_CHARACTER) return false;
  return text.length <= limit || charactersOf(text).length <= limit;
}

/** Tidy text of at most so many characters, which ends in an ellipsis if it was cut. */
export function shortened(text: string, limit: number): string {
  const tidy = tidyText(text);
  if (fits(tidy, limit)) return tidy;
  const start = charactersOf(tidy.slice(0, limit * UNITS_A_CHARACTER - 1)).slice(0, limit - 1);
  return `${start.join('').trimEnd()}…`;
}

/** Why a word of a list cannot be played. */
export type WordFault =
  | Message<'garbled' | 'no-letters' | 'repeated'>
  | Message<'long-word', { most: number }>
  | Message<'odd-character', { character: string }>;

/** Why a tidy word could not go on tiles, or null if it could. */
export function faultOf(word: string): WordFault | null {
  if (!/\p{L}/u.test(word)) return { kind: 'no-letters' };
  if (!fits(word, LIST_LIMITS.word))
    return { kind: 'long-word', figures: { most: LIST_LIMITS.word } };
  const odd = charactersOf(word).find((character) => !isLetter(character) && !MARK.test(character));
  return odd === undefined ? null : { kind: 'odd-character', figures: { character: odd } };
}

function textSchema(limit: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((text) => text !== '' && fits(text, limit) && text === tidyText(text)),
  );
}

/** Checks a word of a list, or its scramble. */
export const listWordSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((word) => faultOf(word) === null && word === tidyWord(word)),
);

/** Checks a clue. */
export const clueSchema = textSchema(LIST_LIMITS.clue);

/** The parts of a list, for the schemas of what holds one. */
export const ownListEntries = {
  name: textSchema(LIST_LIMITS.name),
  words: v.pipe(
    v.array(
      v.union([v.strictTuple([listWordSchema]), v.strictTuple([listWordSchema, clueSchema])]),
    ),
    v.nonEmpty(),
    v.maxLength(LIST_LIMITS.words),
  ),
};

/** Checks the label in options or a record. */
export const listLabelSchema: v.GenericSchema<ListLabel> = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  name: ownListEntries.name,
  size: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIST_LIMITS.words)),
});

/** A list's label. Renaming a list, reordering it or changing its case keeps its id, and its scores. */
export function labelOf({ name, words }: OwnList): ListLabel {
  const text = words
    .map((entry) => entry.join('\t').toLowerCase())
    .sort()
    .join('\n');
  return { id: digest(text, 1) + digest(text, 2), name, size: words.length };
}

/** Eight hexadecimal digits. Stored scores and lists are filed under them, so it must never change. */
export function digest(text: string, seed: number): string {
  let bits = seed;
  for (let index = 0; index < text.length; index++) {
    bits = drawAt(bits, text.charCodeAt(index), 2 ** 32);
  }
  return bits.toString(16).padStart(8, '0');
}
