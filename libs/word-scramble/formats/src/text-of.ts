import type { ListEntry } from '@parlour/word-scramble/model';
import Papa from 'papaparse';
import { outlineOf, readingOf } from './reading';

/** A list as text to edit: as a person would type it if that surely reads back the same, or else as CSV. */
export function textOf(words: readonly ListEntry[]): string {
  const typed = words.map((entry) => entry.join(' - ')).join('\n');
  const outline = outlineOf(typed);
  const readBack = outline.ok ? readingOf(outline.value).sure : [];
  if (JSON.stringify(readBack) === JSON.stringify(words)) return typed;

  return `Word,Clue\n${Papa.unparse([...words], { quotes: true, newline: '\n' })}`;
}
