import { doubted, wordGuesses, type Entry, type Guess } from './entry';
import { columnNamed } from './header';
import { isMarker, unmarked } from './markers';
import { most, prevailing } from './most';
import { isCapitalised, isTerm, lengthOf, PART_OF_SPEECH } from './phrases';
import type { Row, Separator } from './rows';
import { isDate, isTitle } from './titles';

/** What a column holds, and whether that is in doubt. */
type Use = Pick<Guess, 'role' | 'doubt'>;

const WORDS: Use = { role: 'word' };
const CLUES: Use = { role: 'clue' };
const UNUSED: Use = { role: 'out', doubt: 'column' };

/** Rows whose cells have their roles by column. */
export interface Table {
  readonly separator: Separator | null;
  readonly uses: readonly Use[];
  readonly header?: Row;
}

/** The table that a header announces. */
export function tableUnder(header: Row): Table {
  const names = header.cells.map(columnNamed);
  const clues = names.includes('clues') ? 'clues' : 'examples';
  const first = names.includes('words')
    ? names.indexOf('words')
    : names.findIndex((name) => name === 'side' || name === 'unknown');
  const isSided = names.every((name) => name === 'side');
  const uses = names.map((name, column): Use => {
    if (name === 'words' || column === first) return WORDS;
    if (name === clues || isSided) return CLUES;
    const isSpare = column === first + 1 && name !== 'other' && !names.includes(clues);
    return isSpare ? { role: 'clue', doubt: 'column' } : UNUSED;
  });
  return { separator: header.separator, uses, header };
}

/**
 * The table that rows make without a header, or null if they are only words in a row.
 * @param hasGroups Whether headings stand side by side, so that each column is likely a list.
 */
export function tableOf(all: readonly Row[], hasGroups: boolean): Table | null {
  const split = all.filter(({ separator }) => separator !== null && separator !== 'clue');
  const separator = prevailing(split, (row) => row.separator) ?? null;
  const rows = split.filter((row) => row.separator === separator);
  // A space after each comma shows that a person typed the list.
  const isTyped = separator !== 'tab' && most(rows, ({ text }) => /^[^,;]*[,;] /.test(text));
  if (rows.length < 2 || (isTyped && rows.length * 2 < all.length)) return null;

  const width =
    prevailing(
      rows,
      ({ cells }) => cells.length,
      ({ cells }) => 1 - cells.length / 1e6,
    ) ?? 0;
  const cellsIn = (column: number): string[] =>
    rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');
  const columns = Array.from({ length: width }, (_, column) => cellsIn(column));
  const own = columns.flatMap((cells, column) => (isCategory(cells) ? [] : [column]));
  const [first = 0, second] = own;
  const outruns = (one: number, other: number): boolean =>
    most(rows, ({ cells }) => lengthOf(cells[one] ?? '') > lengthOf(cells[other] ?? ''));
  const readsAsClues = (column: number, words: number): boolean =>
    outruns(column, words) &&
    (most(cellsIn(column), (cell) => lengthOf(cell) > 2 || !isTerm(cell)) ||
      (most(cellsIn(column), isCapitalised) && !most(cellsIn(words), isCapitalised)));
  const table = (useOf: (column: number) => Use): Table => ({
    separator,
    uses: columns.map((_, column) => (own.includes(column) ? useOf(column) : UNUSED)),
  });

  if (second !== undefined && readsAsClues(first, second)) {
    const roles = { [first]: 'clue', [second]: 'word' } as const;
    return table((column) => ({ role: roles[column] ?? 'out', doubt: 'column' }));
  }
  const clues = own.find((column) => readsAsClues(column, first));
  if (clues !== undefined) {
    return table((column) => (column === first ? WORDS : column === clues ? CLUES : UNUSED));
  }
  const isNumbered = most(columns[width - 1] ?? [], (cell) => unmarked(cell) !== cell);
  const isEven = rows.every(({ cells }) => cells.length <= width);
  if (isNumbered || (isTyped && (width > 2 || !isEven) && own.length === width)) return null;

  const hasFigures = columns.some((cells) => most(cells, isMarker)) && rows[0]?.marker !== null;
  const role = own.length === 2 && !hasGroups && isEven && !hasFigures ? 'clue' : 'word';
  const isLong = role === 'clue' && rows.length > 2 && outruns(second ?? first, first);
  return table((column) => (column === first ? WORDS : isLong ? CLUES : { role, doubt: 'column' }));
}

/** A row by the table's columns, or null if it is not one of the table's rows. */
export function entryIn({ separator, uses, header }: Table, row: Row): Entry | null {
  const isLiteral = header !== undefined && row.isQuoted;
  const missing = header && !row.marker ? Math.max(0, row.margin - header.margin) : 0;
  if (row.separator !== separator && !isLiteral && missing === 0) return null;
  // A row's number has been taken off, though the header may have a column for it, such as "Week".
  const isUnderNumbers =
    header && !header.marker && uses[0] === UNUSED && header.margin === row.margin;
  const numbers =
    isUnderNumbers &&
    (row.hasFigure || (row.marker && columnNamed(header.cells[0] ?? '') === 'index'))
      ? 1
      : 0;

  const padded = [
    ...Array<string>(Math.min(missing + numbers, uses.length)).fill(''),
    ...row.cells,
  ];
  const last = uses.length - 1;
  // Any cells beyond the last are pieces of a clue with commas in it.
  const cells =
    uses[last]?.role === 'clue' && separator !== 'tab' && padded.length > last
      ? [...padded.slice(0, last), padded.slice(last).join(separator === 'semicolon' ? '; ' : ', ')]
      : padded;
  const beyond = uses[last]?.role === 'word' && !header ? uses[last] : UNUSED;
  const guesses = cells.flatMap((text, column): Guess[] => {
    if (text === '' || (row.marker && column > 0 && isMarker(text) && cells[column + 1])) return [];
    const use = { ...(uses[column] ?? beyond), column };
    if (isTitle(text) && use.role === 'out') return [{ text, role: 'out' }];
    return use.role === 'word' && !isLiteral ? wordGuesses(text, use) : [{ text, ...use }];
  });
  // A clue whose own word is missing is not that of the row above.
  const isWordless = uses.every(({ role }, column) => role !== 'word' || !cells[column]);
  const entry: Entry = { row, shape: 'table', guesses };
  return isWordless ? doubted(entry, 'unlike', true) : entry;
}

/** Whether a column sorts the rows, as a topic, a week, a level or a part of speech does. */
function isCategory(cells: readonly string[]): boolean {
  const sorts = (cell: string): boolean =>
    isTitle(cell) || isMarker(cell) || PART_OF_SPEECH.test(cell) || (isTerm(cell) && isDate(cell));
  return new Set(cells).size * 3 <= cells.length * 2 || most(cells, sorts);
}
