import { LIST_LIMITS } from '@parlour/word-scramble/model';
import { filled, isSection, namedColumns } from './headings';
import { isMarker } from './markers';
import { piecesOf, type Row } from './rows';

/** Columns beyond these are not offered. */
const MOST_COLUMNS = 50;

/** How rows are to be read. */
export interface Layout {
  /** The column of the words; or every cell is one; or everything between spaces is. */
  readonly words: number | 'cells' | 'spaces';
  /** The column of the clues, if the words have a column too. */
  readonly clues: number | null;
  /** Whether the top of the text is a title or a header, and no part of the list. */
  readonly hasHeading: boolean;
}

/** The likeliest way to read some rows, and whether another is about as likely. */
export interface Guess extends Omit<Layout, 'hasHeading'> {
  readonly isDoubtful: boolean;
}

/** The columns that hold text, rather than nothing or the rows' numbers. */
export function textColumns(rows: readonly Row[]): number[] {
  const leads = new Map<number, number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.slice(0, MOST_COLUMNS).entries()) {
      if (cell !== '') leads.set(column, (leads.get(column) ?? 0) + (isMarker(cell) ? -1 : 1));
    }
  }
  return [...leads]
    .flatMap(([column, lead]) => (lead >= 0 ? [column] : []))
    .sort((one, other) => one - other);
}

/** Works out where the words and clues are, from a header if there is one, or else from the cells. */
export function guessLayout(rows: readonly Row[], header: Row | null): Guess {
  const columns = textColumns(rows);
  const named = header ? namedColumns(header) : { words: null, clues: null };
  const isOfSections = (column: number): boolean =>
    holdsForMost(rows, ({ cells }) => cells.length > 1 && isSection(cells[column] ?? ''));
  const words =
    named.words ?? columns.find((column) => column !== named.clues && !isOfSections(column)) ?? 0;
  const next = columns.find((column) => column > words) ?? null;
  if (header && filled(header).length > 1) {
    return { words, clues: named.clues ?? next, isDoubtful: named.clues === null && next !== null };
  }

  if (next === null) {
    const phrases = rows.map(({ cells }) => cells[words] ?? '');
    const isRunOn = (text: string): boolean =>
      lengthInWords(text) > (rows.length === 1 ? 2 : 4) &&
      (rows.length === 1 || text.length > LIST_LIMITS.word);
    return holdsForMost(phrases, isRunOn)
      ? { words: 'spaces', clues: null, isDoubtful: true }
      : {
          words,
          clues: null,
          isDoubtful: holdsForMost(phrases, (text) => lengthInWords(text) > 2),
        };
  }

  const paired = rows.filter(({ cells }) => cells.slice(words + 1).some((cell) => cell !== ''));
  // One row is little to go by, so there the second cell must be clearly the longer.
  const margin = paired.length > 1 ? 0 : 1;
  const hasClue = ({ cells, separator }: Row): boolean =>
    separator === 'clue' || lengthInWords(cells[next]) > lengthInWords(cells[words]) + margin;
  const isPlain = rows.length > 1 || paired.every(({ cells }) => cells.length === 2);
  // "big: large, huge, great" is a word and its clue, and "Animals: cat, dog, fish" is not.
  const listsWords = ({ cells }: Row): boolean => {
    const pieces = piecesOf(cells[next] ?? '');
    return pieces.length > 2 && pieces.every((piece) => !piece.trim().includes(' '));
  };
  if (isPlain && holdsForMost(paired, hasClue)) {
    return { words, clues: next, isDoubtful: holdsForMost(paired, listsWords) };
  }

  const isTable = rows.length > 1 && paired.length * 2 > rows.length;
  // A part of speech or a level may stand between a word and its clue.
  const later = columns.find(
    (column) =>
      column > next &&
      holdsForMost(
        paired,
        ({ cells }) => lengthInWords(cells[column]) > lengthInWords(cells[words]),
      ),
  );
  if (isTable && later !== undefined) return { words, clues: later, isDoubtful: true };

  const isNumbered = rows.every(({ cells }) => isMarker(cells[0] ?? ''));
  return isTable && (columns.length === 2 || isNumbered)
    ? { words, clues: next, isDoubtful: true }
    : { words: 'cells', clues: null, isDoubtful: isTable };
}

function lengthInWords(text = ''): number {
  return (piecesOf(text)[0] ?? '').split(' ').length;
}

function holdsForMost<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}
