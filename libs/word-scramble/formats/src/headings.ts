import { isMarker } from './markers';
import type { Row } from './rows';

/** How far down a table's header may be. */
const DEEPEST_HEADER = 10;

const WORD_HEADER =
  /^(?:(?:spelling|vocabulary|vocab|target|key|sight) ?)?(?:words?|terms?)$|^(?:spellings?|vocabulary|vocab|answers?|phrases?|mots?|wort|wörter|begriff|palabras?|parol[ae]|palavras?|woord(?:en)?|słowo|kelime|слов[оа]|λέξη|מילה|كلمة|単語)$/iu;
const CLUE_HEADER =
  /^(?:clues?|hints?|d[eé]finitions?|meanings?|descriptions?|translations?|indices?|hinweis|bedeutung|pistas?|definición|significado|indizio|dica|podpowiedź|ipucu|подсказка|значение|ヒント|意味)$/iu;
const EXAMPLE_HEADER = /^(?:examples?|(?:example )?sentences?|questions?)$/i;
const SIDE_HEADER =
  /^(?:front|back|english|french|german|spanish|italian|latin|français|deutsch|español)$/iu;
const INDEX_HEADER = /^(?:#|№|no|nr|n°|num|number|id|index|row|unnamed: 0)$/i;

const SECTION =
  /^(?:#+ |\/\/)|^(?:name|date|class):? ?_{3}|^(?:week|unit|lesson|chapter|term|grade|year|list|group) ?#?\d/i;
const TITLE = /^(?=.* ).*\b(?:spellings?|vocabulary|vocab|words|list|(?:week|unit|lesson) \d+)\b/i;

/** Whether a line names the words under it, wherever it stands: "Week 2", "# Animals", "Name ___". */
export function isSection(text: string): boolean {
  return SECTION.test(text);
}

/** Whether text reads as the title of a list. */
export function isTitle(text: string): boolean {
  return isSection(text) || TITLE.test(text);
}

/** The columns that a header gives to the words and to the clues, where it names them. */
export function namedColumns({ cells }: Row): { words: number | null; clues: number | null } {
  const find = (header: RegExp): number | null => {
    const column = cells.findIndex((cell) => header.test(plain(cell)));
    return column < 0 ? null : column;
  };
  return { words: find(WORD_HEADER), clues: find(CLUE_HEADER) ?? find(EXAMPLE_HEADER) };
}

/** How many rows at the top seem to be titles and a header, and whether the last is a header. */
export function findHeadings(rows: readonly Row[]): { count: number; hasHeader: boolean } {
  const top = rows.slice(0, Math.min(DEEPEST_HEADER, rows.length - 1));
  const firstOther = top.findIndex((row, index) => !opensList(row, rows.slice(index + 1)));
  const titles = firstOther < 0 ? top.length : firstOther;

  const header = rows.slice(0, DEEPEST_HEADER).findIndex((row, index) => {
    const width = filled(row).length;
    const signs = headerSigns(row, rows.slice(index + 1, index + 4));
    const isFirst =
      index <= titles || top.slice(0, index).every((above) => filled(above).length < width);
    return signs > 1 || (signs === 1 && isFirst && index < rows.length - 1);
  });
  return header < 0 ? { count: titles, hasHeader: false } : { count: header + 1, hasHeader: true };
}

/** The cells of a row that hold anything. */
export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== '');
}

function plain(cell: string): string {
  return cell.replace(/ ?\(.*\)$|[.:*]$/, '').replaceAll('_', ' ');
}

/** In how many ways a row looks like the header of those below it. */
function headerSigns(row: Row, below: readonly Row[]): number {
  if (row.isMarked || row.cells.some((cell) => cell.split(' ').length > 3)) return 0;
  const { words, clues } = namedColumns(row);
  const headsFigures = row.cells.some(
    (cell, column) =>
      (cell === '' || INDEX_HEADER.test(plain(cell))) &&
      below.every(({ cells }) => isMarker(cells[column] ?? '')),
  );
  // "Clue" and "hint" are words too, unless they head a further column.
  const headsClues = clues !== null && (clues > 0 || words !== null);
  const namesSides = row.cells.length === 2 && row.cells.every((cell) => SIDE_HEADER.test(cell));
  return [words !== null, headsClues, headsFigures, namesSides].filter(Boolean).length;
}

/** Whether a row above the words is a title: by what it says, or by being unlike all of them. */
function opensList(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filled(row);
  if (row.isMarked || isMarker(text)) return false;
  if (others.length > 0) return row.separator === 'clue' && row.standsApart && isTitle(text);
  if (isTitle(text) || text.endsWith(':')) return true;

  const sample = below.slice(0, DEEPEST_HEADER);
  const isNumbered = ({ isMarked, cells }: Row): boolean => isMarked || isMarker(cells[0] ?? '');
  if (sample.every(isNumbered)) return true;
  const goesOnUnbroken = sample.length > 1 && sample.slice(0, 2).every((each) => !each.standsApart);
  const hasColumns = sample.every((each) => filled(each).length > 1);
  return row.standsApart && (hasColumns || (goesOnUnbroken && text.includes(' ')));
}
