import { isCapitalised, lengthOf } from './phrases';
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

/** What a header says that its column holds. */
export type Column = 'words' | 'clues' | 'examples' | 'side' | 'other' | 'index' | 'unknown';

const COLUMNS: readonly (readonly [Column, RegExp])[] = [
  ['words', WORD_HEADER],
  ['clues', CLUE_HEADER],
  ['examples', EXAMPLE_HEADER],
  ['side', SIDE_HEADER],
  ['other', OTHER_HEADER],
  ['index', INDEX_HEADER],
];

/** What a cell would say of the column under it. */
export function columnNamed(cell: string): Column {
  const plain = cell
    .replace(/ ?\([^()]*\)$|[.:*]$/, '')
    .replace(/_|^\*+|\*$/g, ' ')
    .trim();
  return COLUMNS.find(([, names]) => names.test(plain))?.[0] ?? 'unknown';
}

/** The row near the top that surely names a table's columns, if one does. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  return rows.slice(0, DEEPEST_HEADER).find((row, index) => {
    const { cells, marker } = row;
    if (cells.length < 2 || cells.some((cell) => lengthOf(cell) > 3)) return false;
    const kinds = new Set(cells.map(columnNamed).filter((column) => column !== 'unknown'));
    const below = rows.slice(index + 1, index + 4);
    if (marker !== null && marker === below[0]?.marker) return false;
    if (kinds.has('index') && below.every((each) => each.marker !== null)) return true;
    if (cells.every((cell) => columnNamed(cell) === 'side')) return cells.length === 2;
    if (!kinds.has('words') && !kinds.has('clues')) return false;
    const isTyped = cells.length > 2 && row.text.includes(', ');
    if (kinds.size > 1 && !isTyped) return true;

    // "Answer" and "clue" are words too, so they otherwise need a row that is unlike those below.
    const isFirst = rows.slice(0, index).every((above) => above.cells.length < cells.length);
    const isUnlike = (other: Row): boolean =>
      (other.marker !== null && marker === null) ||
      (cells.every(isCapitalised) && !other.cells.every(isCapitalised)) ||
      other.cells.some((cell) => lengthOf(cell) > 2 || /^\d+$/.test(cell));
    return isFirst && below.some(isUnlike);
  });
}
