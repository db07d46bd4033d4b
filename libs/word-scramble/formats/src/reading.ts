import { accept, itemAt, type Verdict } from '@parlour/shared/rules';
import { tooManyWords } from '@parlour/shared/wording';
import {
  LIST_LIMITS,
  shortened,
  tidyText,
  tidyWord,
  vetDictation,
  type Corrections,
  type ListEntry,
} from '@parlour/word-scramble/model';
import { describeWordFault } from '@parlour/word-scramble/wording';
import { entriesOf } from './entries';
import { wordsOf, type Entry } from './entry';
import { isLowerCase } from './phrases';
import { piecesOf, type Piece } from './pieces';
import { rowsOf } from './rows';
import { FILE_LIMIT, MOST_ITEMS, TOO_BIG, withinLimits } from './size';
import { isPreamble, isTitle, plainTitle } from './titles';

/** Room in a list's file for all but its words. */
const FILE_OVERHEAD = 1024;

/** How some text is laid out, before any word is judged. */
export interface Outline {
  /** What the text calls itself, if it has a title. */
  readonly title: string | null;
  readonly entries: readonly Entry[];
}

/** What some text comes to as a list. */
export interface Reading {
  readonly pieces: readonly Piece[];
  /** The list, if every open question is answered as suggested. */
  readonly words: readonly ListEntry[];
  /** The words and clues that no question is open about. */
  readonly sure: readonly ListEntry[];
  /** Why the list as a whole cannot be played, if it cannot. */
  readonly problem: string | null;
}

/** Reads text as people type it, or as a spreadsheet saves it. It refuses only what is too long. */
export function outlineOf(text: string): Verdict<Outline> {
  const fitting = withinLimits(text);
  if (!fitting.ok) return fitting;
  const entries = entriesOf(rowsOf(fitting.value));
  return accept({ title: titleOf(entries), entries });
}

/** Judges the words of an outline, gives each its clue, and accounts for every piece. */
export function readingOf({ entries }: Outline, corrections: Corrections = {}): Reading {
  const { length: count } = entries.flatMap(wordsOf);
  if (count > MOST_ITEMS) {
    return { pieces: [], words: [], sure: [], problem: tooManyWords(count, LIST_LIMITS.words) };
  }
  const pieces = piecesOf(entries, corrections);
  const offered = pieces.filter(({ role }) => role === 'word');

  const texts = offered.map(({ text }) => text);
  const changes = new Map<Piece, Partial<Piece>>();
  const clues = new Map<Piece, Piece[]>();
  for (const [index, vetting] of vetDictation(texts).entries()) {
    const fault = vetting.ok ? null : describeWordFault(vetting.reason);
    if (fault === null) clues.set(itemAt(offered, index), []);
    else changes.set(itemAt(offered, index), { fault, question: fault });
  }

  const touched = new Set(pieces.filter(({ key }) => corrections[key]).map(({ entry }) => entry));
  for (const [clue, word] of wordsOfClues(pieces)) {
    const others = word && clues.get(word);
    const fault = $localize`This clue has no word that can be played.`;
    if (others) others.push(clue);
    else changes.set(clue, { fault, question: touched.has(clue.entry) ? null : fault });
  }

  const [words, sure]: [ListEntry[], ListEntry[]] = [[], []];
  for (const [word, own] of clues) {
    const last = own.at(-1);
    if (last && clueOf(own) !== joined(own) && !corrections[last.key]?.role) {
      const most = LIST_LIMITS.clue;
      changes.set(last, {
        question: $localize`This clue will be cut to ${most}:most: characters.`,
      });
    }
    words.push(entryOf(word, own));
    const settled = own.filter((clue) => !clue.question && !changes.has(clue));
    if (!word.question) sure.push(entryOf(word, settled));
  }
  const judged = pieces.map((piece) => ({ ...piece, ...changes.get(piece) }));
  return { pieces: judged, words, sure, problem: problemOf(words) };
}

/** The first title above the words, or else the first line there that looks like a heading. */
function titleOf(entries: readonly Entry[]): string | null {
  const start = entries.findIndex((entry) => wordsOf(entry).length > 0);
  const top = entries
    .slice(0, start + 1)
    .filter(({ row, shape }) => shape !== 'header' && !isPreamble(row.text));
  const found =
    top
      .flatMap(({ guesses }) => guesses)
      .find(({ role, text }) => role === 'out' && isTitle(text)) ??
    top
      .flatMap(({ guesses }) => (guesses.length === 1 ? guesses : []))
      .find(({ role, doubt }) => role === 'out' && doubt === 'heading');
  return shortened(plainTitle(found?.text ?? ''), LIST_LIMITS.name) || null;
}

/** A clue is that of the word before it in its entry, or else after it. On its own, of the word above. */
function wordsOfClues(pieces: readonly Piece[]): Map<Piece, Piece | undefined> {
  const entries = new Map<number, Piece[]>();
  for (const piece of pieces) {
    const entry = entries.get(piece.entry) ?? [];
    entries.set(piece.entry, entry);
    entry.push(piece);
  }
  const owners = new Map<Piece, Piece | undefined>();
  let word: Piece | undefined;
  for (const entry of entries.values()) {
    if (entry.some(({ role }) => role !== 'clue')) word = entry.find(({ role }) => role === 'word');
    for (const piece of entry) {
      if (piece.role === 'word') word = piece;
      if (piece.role === 'clue') owners.set(piece, word);
    }
  }
  return owners;
}

function joined(clues: readonly Piece[]): string {
  // A clue that goes on in small letters on the next line is one sentence.
  const parts = clues
    .filter(({ text }) => text !== '')
    .map(({ text, line }, index, all) => {
      const goesOn = line !== all[index - 1]?.line && isLowerCase(text);
      return index === 0 ? text : `${goesOn ? '' : ';'} ${text}`;
    });
  return tidyText(parts.join(''));
}

function clueOf(clues: readonly Piece[]): string {
  return shortened(joined(clues), LIST_LIMITS.clue);
}

function entryOf({ text }: Piece, clues: readonly Piece[]): ListEntry {
  const clue = clueOf(clues);
  return clue === '' ? [tidyWord(text)] : [tidyWord(text), clue];
}

function problemOf(words: readonly ListEntry[]): string | null {
  if (words.length === 0) return $localize`It has no word that can be played.`;
  if (words.length > LIST_LIMITS.words) return tooManyWords(words.length, LIST_LIMITS.words);
  const bytes = new TextEncoder().encode(JSON.stringify(words)).length;
  return bytes + FILE_OVERHEAD > FILE_LIMIT ? TOO_BIG : null;
}
