import { isMarker } from './markers';
import type { Row } from './rows';

/** How far down a table's header may be. */
const DEEPEST_HEADER = 10;

const WORD_HEADER =
  /^(?:(?:spelling|vocabulary|vocab|target|key|sight) ?)?(?:words?|terms?)$|^(?:spellings?|vocabulary|vocab|answers?|phrases?|word(?: or |\/)phrase|mots?|wort|wörter|vokabeln?|begriff|palabras?|parol[ae]|palavras?|woord(?:en)?|słowo|kelime|слов[оа]|λέξη|מילה|كلمة|単語|单词|单字|단어)$/iu;
const CLUE_HEADER =
  /^(?:clues?|hints?|d[eé]finitions?|meanings?|descriptions?|translations?|indices?|traduction|übersetzung|traducción|hinweis|bedeutung|pistas?|definición|significado|indizio|dica|podpowiedź|ipucu|подсказка|значение|перевод|ヒント|意味|释义|뜻)$/iu;
const EXAMPLE_HEADER = /^(?:examples?|(?:example )?sentences?|questions?)$/i;
const SIDE_HEADER =
  /^(?:front|back|english|french|german|spanish|italian|latin|chinese|japanese|korean|arabic|russian|polish|welsh|français|anglais|allemand|espagnol|deutsch|englisch|französisch|spanisch|latein|español|inglés|francés|italiano|inglese|português|inglês|nederlands|engels|polski|angielski|русский|английский|中文|英文|日本語|英語)$/iu;
const OTHER_HEADER =
  /^(?:category|topic|theme|level|difficulty|type|pos|notes?|tags?|synonyms?|antonyms?|plural)$/i;
const INDEX_HEADER = /^(?:#|№|no|nr|n°|num|number|id|index|row|unnamed: 0)$/i;

const SECTION =
  /^(?:#+ |\/\/|#(?:separator|html|\w+ column)\b)|^(?:name|date|class):? ?_{3}|^(?:challenge|bonus|tricky|sight|review|spelling) words$/i;
const NUMBERED_SECTION =
  /^(?:week|unit|lesson|chapter|term|grade|year|list|group|semaine|unité|leçon|liste|woche|lektion|semana|unidad|lección|lista|settimana|неделя|урок) ?#?\d|^第.{1,3}[课課周週]/iu;
const TITLE = /^(?=.* ).*\b(?:spellings?|vocabulary|vocab|words|list|(?:week|unit|lesson) \d+)\b/i;
const FOREIGN_TITLE =
  /^(?=.* )(?:.* )?(?:mots|vocabulaire|\p{L}*wörter|vokabeln|palabras|vocabulario|palavras|woorden|слова)(?: |$)/iu;

/** Whether a line names the words under it, wherever it stands: "Week 2", "# Animals", "Name ___". */
export function isSection(text: string): boolean {
  return SECTION.test(text) || NUMBERED_SECTION.test(text);
}

/** Whether text reads as the title of a list. */
export function isTitle(text: string): boolean {
  return isSection(text) || TITLE.test(text) || FOREIGN_TITLE.test(text);
}

/** Whether a row only names words: "Week 3: silent letters", or "Week 1" beside "Week 2". */
export function isSectionRow(row: Row): boolean {
  const cells = filled(row);
  if (row.isMarked || cells.length < 2) return false;
  return (row.separator === 'clue' ? cells.slice(0, 1) : cells).every(isSection);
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
  if (isRowOfGrid(row, below)) return 0;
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

/** In a grid of words, "answer" or "word" is one of them, unless its row stands out as a header. */
function isRowOfGrid(row: Row, below: readonly Row[]): boolean {
  const isWords = ({ cells }: Row): boolean =>
    cells.every((cell) => /^\p{L}\S*(?: \S+)?$/u.test(cell));
  const [next = row] = below;
  if (next.cells.length < 3 || row.cells.length < 3) return false;
  const hasCapitals = ({ cells }: Row): boolean => cells.every((cell) => /^\p{Lu}/u.test(cell));
  const headers = [WORD_HEADER, CLUE_HEADER, SIDE_HEADER, OTHER_HEADER];
  const named = headers.filter((header) => row.cells.some((cell) => header.test(plain(cell))));
  const standsOut = named.length > 1 || (hasCapitals(row) && !hasCapitals(next));
  return !standsOut && [row, ...below].every(isWords);
}

/** Whether a row above the words is a title: by what it says, or by being unlike all of them. */
function opensList(row: Row, below: readonly Row[]): boolean {
  const [text = '', ...others] = filled(row);
  if (row.isMarked || isMarker(text)) return false;
  if (isSectionRow(row)) return true;
  if (others.length > 0) return row.separator === 'clue' && row.standsApart && isTitle(text);
  if (isTitle(text) || text.endsWith(':')) return true;

  const sample = below.slice(0, DEEPEST_HEADER);
  const isNumbered = ({ isMarked, cells }: Row): boolean => isMarked || isMarker(cells[0] ?? '');
  if (sample.every(isNumbered)) return true;
  const goesOnUnbroken = sample.length > 1 && sample.slice(0, 2).every((each) => !each.standsApart);
  const hasColumns = sample.every((each) => filled(each).length > 1);
  return row.standsApart && (hasColumns || (goesOnUnbroken && text.includes(' ')));
}
