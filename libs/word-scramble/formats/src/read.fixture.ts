import type { Corrections, ListEntry } from '@parlour/word-scramble/model';
import { outlineOf, readingOf, type Reading } from './reading';

/** Reads text that is within the limits. */
export function read(text: string, corrections: Corrections = {}): Reading {
  const outline = outlineOf(text);
  if (!outline.ok) throw new Error(outline.reason);
  return readingOf(outline.value, corrections);
}

/** Entries as "word" or "word=clue". */
export function shown(entries: readonly ListEntry[]): string[] {
  return entries.map((entry) => entry.join('='));
}

/** The text of each piece that is asked about. */
export function questionsIn({ pieces }: Reading): string[] {
  return pieces.filter(({ question }) => question).map(({ text }) => text);
}
