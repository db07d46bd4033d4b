// The reader is sure only of what fits the rest of its list: first in how its words are written,
// and then in how its row is set out.
import { doubted, wordsOf, type Entry, type Guess } from './entry';
import { columnNamed } from './header';
import { most, prevailing } from './most';
import {
  AND,
  isCapitalised,
  isLinked,
  isLowerCase,
  isTerm,
  itemsIn,
  lengthOf,
  partsOf,
  withoutSpanishMarks,
} from './phrases';
import { SEPARATORS } from './rows';
import { afterLabel } from './shapes';
import { styleOf, type Style } from './style';
import { isDate, isDayName, speaksOfList } from './titles';

/** Letters and digits, with the marks that are found inside words. */
const PLAIN = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\p{Cf} '’‘ʼ./·׳-]*[\p{L}\p{M}\p{N}'’.])?$/u;

/** Puts in doubt every word and row that is unlike the others. */
export function checkFit(entries: readonly Entry[], isTrusted: (entry: Entry) => boolean): Entry[] {
  const style = styleOf(entries);
  const checked = entries.map((entry) => (isTrusted(entry) ? entry : checkWords(entry, style)));
  return checkRows(checked, isTrusted);
}

function checkWords(entry: Entry, style: Style): Entry {
  if (style.labels.has(entry)) return doubted(entry, 'heading', true);
  const guesses = entry.guesses.map((guess): Guess => {
    if (guess.role !== 'word' || guess.parts) return guess;
    return {
      ...guess,
      ...(doubtOfForm(guess.text, entry, style) ?? doubtOfCase(guess.text, entry, style)),
    };
  });
  const [words, kept] = [wordsOf(entry), wordsOf({ ...entry, guesses })];
  const [label, rest] = guesses;
  if (kept.length * 2 > words.length || kept.length === words.length) return { ...entry, guesses };
  // A row whose words are a heading is one all along, but for a word after "Bonus:".
  return entry.shape === 'pair' && label && rest
    ? { ...entry, guesses: [label, afterLabel(label.text, rest.text), ...guesses.slice(2)] }
    : doubted(entry, guesses.find(({ role }) => role === 'out')?.doubt ?? 'heading', true);
}

function doubtOfForm(word: string, entry: Entry, style: Style): Partial<Guess> | null {
  const length = lengthOf(word);
  const hasClue = entry.guesses.some(({ role }) => role === 'clue');
  if (isDate(word)) return { role: 'out', doubt: 'date' };
  if (length > 1 && speaksOfList(word)) {
    const isAmongWords = isLowerCase(word) && !style.edges.has(entry) && entry.row.marker !== null;
    return { role: isAmongWords ? 'word' : 'out', doubt: 'heading' };
  }
  if (itemsIn(word).length > 1) return { parts: partsOf(word), doubt: 'several' };
  if (/^-|-$|^\/|(?:^| )\d+(?: |$)|www\.|@|:\/\//.test(word))
    return { role: 'out', doubt: 'unlike' };
  const bare = withoutSpanishMarks(word);
  if (!PLAIN.test(bare) || /\p{Ll}{3}\/\p{Ll}$/u.test(word) || (!isTerm(word) && !hasClue))
    return { doubt: 'unlike' };
  if (!hasClue && style.joinsWords && AND.test(word))
    return { parts: word.split(AND), doubt: 'several' };
  if (!hasClue && style.isHyphenated && word.includes('-')) return { doubt: 'several' };
  if (hasClue || bare !== word || isLinked(word) || (isCapitalised(word) && style.isLowerCase))
    return null;
  if (length > 2) return { doubt: 'several', ...(style.isOfPhrases && { parts: partsOf(word) }) };
  return length > 1 && style.isOfPhrases ? { doubt: 'several' } : null;
}

function doubtOfCase(word: string, entry: Entry, style: Style): Partial<Guess> | null {
  const isEdge = style.edges.has(entry);
  const [out, kept] = [{ role: 'out', doubt: 'heading' }, { doubt: 'heading' }] as const;
  if (!isCapitalised(word) || (!isEdge && withoutSpanishMarks(word) !== word)) return null;
  const isRowAlike = most(wordsOf(entry), isCapitalised);
  if (lengthOf(word) > 1) {
    const isName = word.split(' ').every(isCapitalised);
    if (isEdge && isRowAlike && (style.isLowerCase || !style.isOfPhrases)) return out;
    if (!style.isLowerCase || (isName && (entry.row.marker !== null || !isRowAlike))) return null;
    return isName || entry.shape !== 'alone' ? kept : out;
  }
  if (!isRowAlike || /^(?:I|Mrs?|Ms)$/.test(word) || (style.hasDayNames && isDayName(word)))
    return null;
  if (!style.isLowerCase) return isEdge && speaksOfList(word) ? kept : null;
  const clue = clueOf(entry) ?? '';
  if (lengthOf(clue) > 1 && !speaksOfList(word) && !speaksOfList(clue)) return isEdge ? kept : null;
  if (isEdge) return isDayName(word) && !entry.row.opensBlock ? kept : out;
  if (entry.row.marker !== null) return null;
  if (speaksOfList(word) || style.hasHeadings) return out;
  return /^\p{Lu}{5,}$/u.test(word) || entry.shape !== 'alone' ? kept : null;
}

function checkRows(entries: readonly Entry[], isTrusted: (entry: Entry) => boolean): Entry[] {
  const listed = entries.filter((entry) => wordsOf(entry).length > 0);
  const marker = prevailing(listed, ({ row }) => row.marker);
  // Of two layouts with as many rows, the one with more words prevails.
  const layout = prevailing(listed, layoutOf, (entry) => 1 + wordsOf(entry).length / 1e4);
  const [first, second] = listed;
  const hasLongClues = most(listed, (entry) => lengthOf(clueOf(entry) ?? '') > 1);
  const isUnbroken = listed.slice(2).every(({ row }) => !row.opensBlock) && listed.length > 2;

  return entries.map((entry) => {
    const words = wordsOf(entry);
    const [word = ''] = words;
    if (words.length === 0 || isTrusted(entry)) return entry;
    const isTop = entry === first && second !== undefined;
    const isAlone = entry.shape === 'alone';
    if (isTop && isAlone && columnNamed(word) === 'words') {
      return doubted(entry, 'header', !wordsOf(second)[0]?.startsWith(word.slice(0, 2)));
    }
    if (entry.row.marker !== marker) {
      return doubted(
        entry,
        'unlike',
        isAlone && (isTop || (isCapitalised(word) && (entry.row.opensBlock || !marker))),
      );
    }
    if (isTop && !marker && isAlone && isUnbroken && second.row.opensBlock) {
      return doubted(entry, 'heading', !isLowerCase(word));
    }
    // A header that is not known by its words has one word where the other rows have a clue.
    const isHeaderLike =
      isTop && !marker && hasLongClues && lengthOf(clueOf(entry) ?? ' a b') === 1;
    if (isHeaderLike && entry.shape === 'table') return doubted(entry, 'header', true);
    if (layoutOf(entry) === layout) return entry;
    const hasOwnClue = layoutOf(entry) !== 'colon' && lengthOf(clueOf(entry) ?? '') > 1;
    if (layout === 'alone' && hasOwnClue && !isCapitalised(word)) return entry;
    // A word may lack its clue, and the last line of a series may have only one word.
    if (isAlone && (marker !== null || (!isTop && !isCapitalised(word)))) return entry;
    return doubted(entry, 'unlike', isAlone && isTop);
  });
}

function clueOf({ guesses }: Entry): string | undefined {
  return guesses.find(({ role }) => role === 'clue')?.text;
}

/** Among words with dashes before their clues, "Name: Mia" is something else. */
function layoutOf({ shape, row }: Entry): string {
  const hasColon = row.separator === 'clue' && SEPARATORS.clue.exec(row.text)?.[0] === ':';
  return shape === 'pair' && hasColon ? 'colon' : shape;
}
