// How one row reads by itself. `fit.ts` then compares it with the rest of its list.
import { whole, wordGuesses, type Entry, type Guess } from './entry';
import { isMarker } from './markers';
import { most } from './most';
import {
  AND,
  isCapitalised,
  isLinked,
  isLowerCase,
  isSentence,
  isTerm,
  itemsIn,
  lengthOf,
  PART_OF_SPEECH,
  partsOf,
  wordIn,
} from './phrases';
import { SEPARATORS, type Row } from './rows';
import { isDate, isMethod, isPattern, isTitle, speaksOfList } from './titles';

/** Beyond this many characters, no label is looked for. */
const LONGEST_LABEL = 100;

/** What follows one of these says what the words have in common. */
const NAMES_TOPIC = /focus|rule|pattern|topic|theme|sound|note/i;
const LABEL_ENDS = new RegExp(SEPARATORS.clue, 'gu');

/** A row that only names the words under it, or null. */
export function titleOf(row: Row): Entry | null {
  const cells = row.cells.filter((cell) => cell !== '');
  const isNamed = cells.every(isTitle) || (row.separator !== 'tab' && isTitle(row.text));
  return isNamed ? whole(row, 'title', { role: 'out' }) : null;
}

/** "Red group - fern, moss, reed", or null. It may yet be a word and its clue: "big: large, huge". */
export function labelled(row: Row): Entry | null {
  if (row.isQuoted || isMethod(row.text)) return null;
  const isHeaded = row.separator === 'tab' && row.cells.length === 2;
  const end = [...row.text.slice(0, LONGEST_LABEL).matchAll(LABEL_ENDS)].findLast(
    ([mark]) => !/[(（]/.test(mark),
  );
  if (!isHeaded && (!end || (row.separator === 'tab' && !row.cells[0]?.endsWith(':')))) return null;
  const [label = '', rest = ''] =
    isHeaded || !end
      ? row.cells
      : [
          row.text.slice(0, end.index),
          row.separator === 'tab'
            ? row.cells.slice(1).join(', ')
            : row.text.slice(end.index + end[0].length),
        ];

  const items = itemsIn(rest.replace(/\.$/, ''));
  const isHeading = isAboutList(label);
  if (items.length < (isHeading || isPattern(label, items) ? 2 : 3) || !isSeries(items))
    return null;
  if (isHeading) {
    return { row, shape: 'series', guesses: [leftOut(label), ...seriesOf(items)] };
  }
  const seemsLabel =
    items.length > 4 || isCapitalised(label) || !isTerm(label) || isPattern(label, items);
  const guesses: Guess[] = seemsLabel
    ? [
        { text: label.trim(), role: 'out' },
        {
          text: rest.trim(),
          role: 'word',
          parts: seriesOf(items).flatMap((each) => each.parts ?? each.text),
        },
      ]
    : [...wordGuesses(label), { text: rest.trim(), role: 'clue' }];
  return { row, shape: 'label', guesses: guesses.map((guess) => ({ ...guess, doubt: 'label' })) };
}

/** Any row that is no title, has no label and is in no table. */
export function shapeOf(row: Row): Entry {
  if (isMethod(row.text)) return whole(row, 'prose', { role: 'out', doubt: 'heading' });
  return glued(row) ?? (row.separator === 'clue' ? pair(row) : series(row)) ?? alone(row);
}

function isAboutList(label: string): boolean {
  return isTitle(label.trim()) || isDate(label) || speaksOfList(label.trim());
}

function leftOut(label: string): Guess {
  const text = label.trim();
  return { text, role: 'out', ...(!isTitle(text) && { doubt: isDate(text) ? 'date' : 'heading' }) };
}

function isSeries(listed: readonly string[]): boolean {
  const items = listed.flatMap((item) => item.split(AND));
  const isMostlyWords = most(items, (item) => lengthOf(wordIn(item)) < 3);
  // In a long series, one item that has run into a remark does not spoil the rest.
  const others = items.filter((item) => !isTerm(wordIn(item))).length;
  return isMostlyWords && others * 4 < items.length;
}

/** The last of "cat, dog and hen" is two words, and the last of "pie, fish and chips" is one. */
function seriesOf(items: readonly string[]): Guess[] {
  return items.flatMap((item, index): Guess[] => {
    const text = wordIn(item);
    const parts = text.split(AND);
    return index === items.length - 1 && parts.length === 2
      ? [{ text, role: 'word', parts, doubt: 'several' }]
      : wordGuesses(item);
  });
}

function series(row: Row): Entry | null {
  const cells = row.cells.filter((cell) => cell !== '' && !(row.marker && isMarker(cell)));
  const [first = '', second = ''] = cells;
  if (cells.length < 2) return null;
  const items = itemsIn(cells.join(',').replace(/\.$/, ''));
  const isProse = isSentence(row.text) && items.slice(0, -1).some((item) => lengthOf(item) > 1);
  const isShortSentence = isSentence(row.text) && items.length < 3;
  if (isSeries(items) && !isProse && !isShortSentence) {
    return { row, shape: 'series', guesses: seriesOf(items) };
  }
  const isPair = row.separator === 'tab' || isLowerCase(first) || isCapitalised(second);
  return isPair ? pair({ ...row, cells: [first, cells.slice(1).join(', ')] }) : null;
}

function pair(row: Row): Entry | null {
  const [head = '', clue = ''] = row.cells;
  const word = wordIn(head);
  if (isTitle(head) || isDate(word) || (lengthOf(word) > 1 && speaksOfList(word))) {
    const isTopic = /\d/.test(head) && lengthOf(clue) === 1;
    return {
      row,
      shape: 'pair',
      guesses: [
        leftOut(head),
        isTopic ? { text: clue, role: 'out', doubt: 'heading' } : afterLabel(head, clue),
      ],
    };
  }
  const isDefinition =
    !isTerm(word) || (lengthOf(word) > 2 && (isCapitalised(word) || /^(?:an?|the) /.test(word)));
  if (isDefinition && lengthOf(clue) === 1) {
    const guesses = wordGuesses(clue, { doubt: 'paired' });
    return {
      row,
      shape: 'pair',
      guesses: [{ text: head, role: 'clue', doubt: 'paired' }, ...guesses],
    };
  }
  if (lengthOf(word) > 5 || isSentence(head)) return null;
  if (PART_OF_SPEECH.test(clue) && row.text.endsWith(')')) {
    return { row, shape: 'alone', guesses: wordGuesses(head) };
  }
  // "hop - hopped" and "there - their" are more likely two words to spell.
  const isAkin = lengthOf(clue) === 1 && clue.slice(0, 3) === word.slice(0, 3);
  const second: Guess = isAkin
    ? { text: wordIn(clue), role: 'word', doubt: 'paired' }
    : { text: clue, role: 'clue' };
  return { row, shape: 'pair', guesses: [...wordGuesses(head), second] };
}

/** What follows a heading on its line: a word, some words between spaces, or more of the heading. */
export function afterLabel(label: string, text: string): Guess {
  const isWords =
    !NAMES_TOPIC.test(label) &&
    isLowerCase(text) &&
    !/[!?]$/.test(text) &&
    !speaksOfList(text) &&
    !isLinked(text);
  if (!isWords || lengthOf(text) === 2) return { text, role: 'out', doubt: 'heading' };
  return lengthOf(text) === 1
    ? { text: wordIn(text), role: 'word', doubt: 'unlike' }
    : { text, role: 'word', parts: partsOf(text), doubt: 'several' };
}

/** A word with only a space before its sentence, or its sounds: "lamp The lamp is on." */
function glued(row: Row): Entry | null {
  if (row.separator === 'tab') return null;
  const entry = (word: string, clue: string, extra: Partial<Guess> = {}): Entry => ({
    row,
    shape: 'pair',
    guesses: [...wordGuesses(word, extra), { text: clue, role: 'clue', ...extra }],
  });
  const repeats = (word: string, sentence: string): boolean =>
    sentence
      .toLowerCase()
      .split(/[^\p{L}'’-]+/u)
      .includes(word.toLowerCase());

  const [, said, sound = '', meaning] =
    /^([\p{L}'’ -]{1,30}) ([/[][^/\]]{1,40}[/\]])(?: [-–:]? ?(.+))?$/u.exec(row.text) ?? [];
  if (said && lengthOf(said) < 3 && !isAboutList(said)) {
    const clue: Guess[] = meaning ? [{ text: meaning, role: 'clue' }] : [];
    return {
      row,
      shape: meaning ? 'pair' : 'alone',
      guesses: [...wordGuesses(said), { text: sound, role: 'out', doubt: 'unlike' }, ...clue],
    };
  }
  const [, first = '', rest = ''] = /^([\p{L}'’-]+)\.? (.+ .+)$/u.exec(row.text) ?? [];
  if (isCapitalised(rest) && /^["“]?\p{L}/u.test(rest) && repeats(first, rest))
    return entry(first, rest);
  const [, start = '', last = ''] = /^(.+[.!?]) ([\p{L}'’-]+)\.?$/u.exec(row.text) ?? [];
  if (last && repeats(last, start)) return entry(last, start);
  const isDefined = /^\p{L}/u.test(rest) && (isSentence(rest) || /^(?:an?|the|to) /.test(rest));
  return isLowerCase(first) && isDefined && lengthOf(rest) > 2
    ? entry(first, rest, { doubt: 'paired' })
    : null;
}

function alone(row: Row): Entry {
  const text = wordIn(row.text);
  const isSetOff = row.text.endsWith(':') || /^(?:\*{3}|==|__)/.test(row.text);
  if (isSetOff && !row.marker) return whole(row, 'prose', { role: 'out', doubt: 'heading' });
  if (isTerm(text) && !isSentence(row.text)) {
    return { row, shape: 'alone', guesses: wordGuesses(row.text) };
  }
  const parts = partsOf(row.text);
  const links = parts.filter((part) => isLinked(`${part} `)).length;
  const isRun =
    !isSentence(row.text) &&
    !isAboutList(row.text) &&
    !/\d/.test(row.text) &&
    (links === 0 || (parts.length > 7 && links * 4 < parts.length));
  return isRun
    ? whole(row, 'series', { role: 'word', parts, doubt: 'several' })
    : whole(row, 'prose', { role: 'out', doubt: isDate(text) ? 'date' : 'sentence' });
}
