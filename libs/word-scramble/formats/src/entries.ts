import { withCluesFromBelow } from './clues-below';
import { whole, wordsOf, type Entry } from './entry';
import { checkFit } from './fit';
import { findHeader } from './header';
import { isCapitalised, isTerm, lengthOf } from './phrases';
import type { Row } from './rows';
import { labelled, shapeOf, titleOf } from './shapes';
import { MOST_ITEMS } from './size';
import { entryIn, tableOf, tableUnder } from './table';
import { isDate, isTitle, speaksOfList } from './titles';

/** Reads each row of a list, in the light of the others. */
export function entriesOf(rows: readonly Row[]): Entry[] {
  const header = findHeader(rows);
  // A header says what its columns hold, and only a row such as "Total" or a date may belie that.
  const isTrusted = (entry: Entry): boolean =>
    header !== undefined &&
    entry.shape === 'table' &&
    (entry.row.isQuoted ||
      wordsOf(entry).every(
        (word) => isTerm(word) && !speaksOfList(word) && !isDate(word) && !isTitle(word),
      ));
  const entries = header ? underHeader(rows, header) : withoutHeader(rows);
  // Text that will be refused for its length is not worth a closer look.
  if (entries.flatMap(wordsOf).length > MOST_ITEMS) return entries;
  return checkFit(withCluesFromBelow(withColumnTitle(entries)), isTrusted);
}

function underHeader(rows: readonly Row[], header: Row): Entry[] {
  const table = tableUnder(header);
  return rows.map((row) => {
    if (row.text === header.text) return whole(row, 'header', { role: 'out' });
    if (row.line < header.line) {
      return titleOf(row) ?? whole(row, 'prose', { role: 'out', doubt: 'heading' });
    }
    return (row.isQuoted ? null : titleOf(row)) ?? entryIn(table, row) ?? shapeOf(row);
  });
}

function withoutHeader(rows: readonly Row[]): Entry[] {
  const known = rows.map((row) => titleOf(row) ?? labelled(row));
  const others = rows.filter((_, index) => !known[index]);
  const isHeading = (cell: string): boolean => isTitle(cell) || speaksOfList(cell);
  const table = tableOf(
    others,
    rows.some(({ cells }) => cells.length > 1 && cells.every(isHeading)),
  );
  const plain = (row: Row): Entry => (table && entryIn(table, row)) ?? shapeOf(row);
  const entries = rows.map((row, index) => known[index] ?? plain(row));

  // Among words with clues, "crab - small, red, snappy" is one more.
  const count = (shapes: string[]): number =>
    entries.filter(({ shape }) => shapes.includes(shape)).length;
  if (count(['pair', 'table']) <= count(['label'])) return entries;
  const isWord = ({ row: { cells } }: Entry): boolean => lengthOf(cells[0] ?? '') === 1;
  return entries.map((entry) =>
    entry.shape === 'label' && isWord(entry) ? plain(entry.row) : entry,
  );
}

/** "Words" over words in small letters is surely their header. "word" might be one of them. */
function withColumnTitle(entries: readonly Entry[]): readonly Entry[] {
  const [first, ...others] = entries.filter(({ shape }) => shape !== 'title');
  const isHeader =
    first?.shape === 'alone' &&
    !first.row.marker &&
    isCapitalised(first.row.text) &&
    /^(?:words?|spellings|terms)$/i.test(first.row.text) &&
    others.some((entry) => wordsOf(entry).some((word) => isTerm(word) && !isCapitalised(word)));
  return entries.map((entry) =>
    isHeader && entry === first ? whole(entry.row, 'header', { role: 'out' }) : entry,
  );
}
