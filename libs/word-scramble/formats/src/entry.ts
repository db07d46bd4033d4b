import type { Role } from '@parlour/word-scramble/model';
import { formsOf, wordIn } from './phrases';
import type { Row } from './rows';

/** Why the reader asks about a piece. */
export type Doubt =
  | 'heading'
  | 'header'
  | 'date'
  | 'sentence'
  | 'unlike'
  | 'several'
  | 'column'
  | 'label'
  | 'under'
  | 'paired';

/** A scrap of a row, and what the reader takes it for. With a `doubt`, that is only a suggestion. */
export interface Guess {
  readonly text: string;
  readonly role: Role;
  readonly doubt?: Doubt;
  /** The separate words that it seems to be. */
  readonly parts?: readonly string[];
  /** Its place in a table. */
  readonly column?: number;
}

/**
 * How a row is set out: one word `alone`, a word and its clue as a `pair`, a `series` of words,
 * a `label` and a series, a row of a `table`, `prose` with no word, a `title` or a `header`.
 */
export type Shape = 'alone' | 'pair' | 'series' | 'label' | 'table' | 'prose' | 'title' | 'header';

/** A row as it is read. */
export interface Entry {
  readonly row: Row;
  readonly shape: Shape;
  readonly guesses: readonly Guess[];
}

/** What a cell that stands for a word holds: one word or two, and any note in brackets as a clue. */
export function wordGuesses(cell: string, extra: Partial<Guess> = {}): Guess[] {
  const whole = wordIn(cell);
  const [, word = whole, note] = /^([^()]+) \(([^()]+)\)$/.exec(whole) ?? [];
  return [
    ...formsOf(wordIn(word)).map((text): Guess => ({ text, role: 'word', ...extra })),
    ...(note ? [{ text: note, role: 'clue', doubt: 'paired' } as const] : []),
  ];
}

/** The words that an entry offers. */
export function wordsOf({ guesses }: Entry): string[] {
  // Every rule asks this of every row, and `flatMap` takes five times as long.
  const words: string[] = [];
  for (const { text, role, parts } of guesses)
    if (role === 'word') words.push(...(parts ?? [text]));
  return words;
}

/** A whole row as one piece. */
export function whole(row: Row, shape: Shape, guess: Omit<Guess, 'text'>): Entry {
  return { row, shape, guesses: [{ ...guess, text: row.text }] };
}

/** An entry whose words and clues are all in doubt. Unless they are to be left out, they keep their roles. */
export function doubted(entry: Entry, doubt: Doubt, isLeftOut: boolean): Entry {
  const guesses = entry.guesses.map((guess): Guess => {
    if (guess.role === 'out') return guess;
    return isLeftOut ? { ...guess, parts: undefined, role: 'out', doubt } : { doubt, ...guess };
  });
  return { ...entry, guesses };
}
