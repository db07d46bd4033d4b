import { filled, isSection } from './headings';
import type { Layout } from './layout';
import { isMarker } from './markers';
import { piecesOf, wordIn, type Row } from './rows';
import type { Table } from './table';

const HEADING = 'It was read as a heading.';

/** What a row offers as a word. One with a `fault` is left out before the game has judged it. */
export interface Entry {
  readonly line: number;
  readonly word: string;
  readonly clue: string;
  readonly fault?: string;
}

/** Takes the words and clues out of a table by a layout. */
export function entriesOf({ rows, headingRows, header, guess }: Table, layout: Layout): Entry[] {
  const start = layout.hasHeading ? headingRows : 0;
  const headerText = header?.cells.join();
  // What seemed a heading is taken for words if the player says that it is none.
  const overruled = guess.hasHeading ? headingRows : 0;
  const body = rows.slice(start);
  const clued = body.filter(({ separator }) => separator === 'clue').length;
  const isCluedThroughout = clued * 2 > body.length;
  // Where the table has this many cells, any more are pieces of a clue with commas in it.
  const width =
    header?.cells.length ??
    body.reduce(
      (least, { cells: { length } }) => (length > 1 && length < least ? length : least),
      Infinity,
    );

  function isHeading(row: Row): boolean {
    const [text = '', ...others] = filled(row);
    if (layout.hasHeading && row.cells.join() === headerText) return true;
    if (others.join('').startsWith('___')) return isSection(row.cells.join(''));
    if (others.length > 0) return /^totals?:?$/i.test(text) && others.every(isMarker);
    return !row.isMarked && (isSection(text) || (text.endsWith(':') && !isCluedThroughout));
  }

  function wordsOf({ cells, separator }: Row): (readonly [word: string, clue?: string])[] {
    const { words, clues } = layout;
    if (typeof words === 'number') {
      const end = clues === width - 1 ? undefined : (clues ?? 0) + 1;
      const joint = { semicolon: '; ', tab: ' ', bar: ' ', comma: ', ', clue: '' };
      const clue = clues === null ? [] : cells.slice(clues, end).filter((cell) => cell !== '');
      return [[cells[words] ?? '', clue.join(joint[separator ?? 'clue'])]];
    }
    const [first = '', second] = cells;
    if (words === 'cells' && separator === 'clue' && !isCluedThroughout) return [[first, second]];
    return cells
      .slice(cells.length > 1 && isMarker(first) ? 1 : 0)
      .flatMap(piecesOf)
      .map((piece, index) => (index > 1 ? piece.replace(/^ ?(?:and|&) /, '') : piece))
      .flatMap((piece) => (words === 'spaces' ? piece.split(' ') : [piece]))
      .filter((piece) => piece.trim() !== '')
      .map((piece) => [piece]);
  }

  return rows.flatMap((row, index): Entry[] => {
    const whole = { line: row.line, word: filled(row).join(', '), clue: '' };
    if (index < start || (index >= overruled && isHeading(row))) {
      return [{ ...whole, fault: HEADING }];
    }
    return wordsOf(row).map(([cell, clue = '']) => {
      const word = wordIn(cell);
      return word === '' ? { ...whole, fault: 'It has no word.' } : { ...whole, word, clue };
    });
  });
}
