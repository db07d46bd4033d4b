import { tidyText, type Corrections, type Role } from '@parlour/word-scramble/model';
import type { Doubt, Entry, Guess } from './entry';
import { partsOf } from './phrases';

/** A scrap of a list's text, as the editor shows it. */
export interface Piece {
  /** Names it in `Corrections`. It stays the same while other parts of the text change. */
  readonly key: string;
  /** Counts from 1. */
  readonly line: number;
  /** Which entry it is in. A line may hold several. */
  readonly entry: number;
  readonly text: string;
  /** What the reader takes it for, or what the player has said that it is. */
  readonly role: Role;
  /** The same for all the pieces that are like it. */
  readonly kind: string;
  /** Why the player is asked about it, until they have answered. */
  readonly question: string | null;
  /** Why it cannot be used in its role, and so is left out. */
  readonly fault: string | null;
  readonly canSplit: boolean;
  /** The key of the piece that it was split from, if it was. */
  readonly whole: string | null;
}

const QUESTIONS: Readonly<Record<Doubt, string>> = {
  heading: $localize`It looks like a heading or a note.`,
  header: $localize`It could be a word, or the name of a column.`,
  date: $localize`It looks like a date.`,
  sentence: $localize`It looks like a sentence, not a word to spell.`,
  unlike: $localize`It is not written like the other words.`,
  several: $localize`It could be one phrase, or several words.`,
  column: $localize`This column could hold words, clues or neither.`,
  label: $localize`This could be a heading with its words, or a word with its clue.`,
  under: $localize`It could be a clue to the word above, or another word.`,
  paired: $localize`It is not clear which is the word, and which the clue.`,
};

/** The reader's guesses, with the player's corrections laid over them. */
export function piecesOf(entries: readonly Entry[], corrections: Corrections): Piece[] {
  const counts = new Map<string, number>();
  function keyOf(text: string): string {
    const start = text.slice(0, 40);
    counts.set(start, (counts.get(start) ?? 0) + 1);
    return `${counts.get(start)} ${start}`;
  }

  function pieceOf(key: string, guess: Guess, entry: number, { row, shape }: Entry): Piece {
    const { role, text = tidyText(guess.text), isSplit } = corrections[key] ?? {};
    const isOpen = role === undefined && isSplit === undefined;
    return {
      key,
      line: row.line,
      entry,
      text,
      role: role ?? (isSplit === false ? 'word' : guess.role),
      kind: [shape, guess.role, guess.doubt, guess.column].join(),
      question: guess.doubt && isOpen ? QUESTIONS[guess.doubt] : null,
      fault: null,
      canSplit: /\S[ ,;]+\S/.test(text),
      whole: null,
    };
  }

  return entries.flatMap((entry, index) =>
    entry.guesses.flatMap((guess) => {
      const key = keyOf(guess.text);
      const { isSplit, text } = corrections[key] ?? {};
      if (!(isSplit ?? guess.parts)) return [pieceOf(key, guess, index, entry)];
      const parts = text === undefined ? (guess.parts ?? partsOf(guess.text)) : partsOf(text);
      const part = { ...guess, role: 'word', doubt: isSplit ? undefined : guess.doubt } as const;
      return parts.map((each, place) => ({
        ...pieceOf(`${key}\n${place} ${each}`, { ...part, text: each }, index, entry),
        canSplit: false,
        whole: key,
      }));
    }),
  );
}
