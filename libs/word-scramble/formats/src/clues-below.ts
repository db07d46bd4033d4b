import { itemAt } from '@parlour/shared/rules';
import { whole, wordsOf, type Entry } from './entry';
import { most } from './most';
import { isLowerCase, lengthOf } from './phrases';
import { blocksOf } from './style';

/** A line of this many characters that ends in no full stop may have been broken by the page's edge. */
const FULL_LINE = 36;

/** Takes lines for clues where the list's layout says that they belong to the line above. */
export function withCluesFromBelow(entries: readonly Entry[]): readonly Entry[] {
  const hanging = withHangingClues(entries);
  return withWrappedClues(hanging === entries ? withEverySecondLine(entries) : hanging);
}

/** Words that come in twos between blank lines, or of which every second is mostly the longer. */
function withEverySecondLine(entries: readonly Entry[]): readonly Entry[] {
  const lines = entries.filter(({ shape }) => shape !== 'title' && shape !== 'header');
  const couples = lines.flatMap((second, index) =>
    index % 2 ? [[itemAt(lines, index - 1), second] as const] : [],
  );
  const gains = couples.map(
    ([first, second]) => lengthOf(second.row.text) - lengthOf(first.row.text),
  );
  const isCoupled =
    couples.length > 1 &&
    couples.length * 2 === lines.length &&
    couples.every(
      ([first, second]) => first.shape === 'alone' && !second.row.marker && !second.row.separator,
    );
  const isLengthened =
    gains.every((gain) => gain >= 0) &&
    gains.filter(Boolean).length > 1 &&
    most(gains, (gain) => gain > 0);
  const blocks = blocksOf(entries).filter((block) => block.length > 0);
  const twos = blocks.filter(
    (block) =>
      block.length === 2 && block.every(({ shape }) => shape === 'alone') && !block[1]?.row.marker,
  );
  const isInTwos = twos.length > 1 && twos.length * 2 > blocks.length;
  const seconds = new Set(
    (isInTwos ? twos : isCoupled && isLengthened ? couples : []).map(([, second]) => second),
  );
  return entries.map((entry) => (seconds.has(entry) ? mayBeClue(entry) : entry));
}

/** Text that is copied from a PDF keeps its line breaks, even within a clue. */
function withWrappedClues(entries: readonly Entry[]): readonly Entry[] {
  let isOpen = false;
  return entries.map((entry) => {
    const { row, shape, guesses } = entry;
    const isRest =
      isOpen &&
      !row.marker &&
      !row.opensBlock &&
      shape !== 'pair' &&
      shape !== 'table' &&
      isLowerCase(row.text);
    const endsInClue = isRest || (shape === 'pair' && guesses.at(-1)?.role === 'clue');
    isOpen = endsInClue && row.text.length >= FULL_LINE && /[\p{L},]$/u.test(row.text);
    return isRest ? mayBeClue(entry) : entry;
  });
}

function mayBeClue({ row }: Entry): Entry {
  return whole(row, 'prose', { role: 'clue', doubt: 'under' });
}

/**
 * Where most words have a longer line under them, that line is the clue. Any further lines before
 * the next word, such as an example, are asked about.
 */
function withHangingClues(entries: readonly Entry[]): readonly Entry[] {
  /** For each line that hangs from a word, how many lines below the word it is. */
  const depths = new Map<Entry, number>();
  let [head, depth, heads, clued, plainly] = [null as Entry | null, 0, 0, 0, 0];
  for (const entry of entries) {
    if (head && (isPlainlyUnder(entry, head) || (depth === 0 && isLonger(entry, head)))) {
      depths.set(entry, ++depth);
      clued += Number(depth === 1);
      plainly += Number(depth === 1 && isPlainlyUnder(entry, head));
    } else {
      [head, depth] = [entry.shape === 'alone' ? entry : null, 0];
      heads += Number(wordsOf(entry).length > 0);
    }
  }
  if (clued < 2 || (plainly * 2 <= heads && clued < heads)) return entries;

  return entries.map((entry, index) => {
    const below = depths.get(entry);
    if (below === undefined) return entry;
    if (below > 1) return whole(entry.row, 'prose', { role: 'out', doubt: 'sentence' });
    const isSure =
      isPlainlyUnder(entry, itemAt(entries, index - 1)) && lengthOf(entry.row.text) > 2;
    return whole(entry.row, 'prose', { role: 'clue', ...(!isSure && { doubt: 'under' }) });
  });
}

function isPlainlyUnder(entry: Entry, head: Entry): boolean {
  const { row, shape, guesses } = entry;
  const isWords = shape === 'series' && row.separator !== null && row.cells.length > 2;
  if (shape === 'title' || isWords || !isLonger(entry, head, true)) return false;
  const isSetIn =
    row.margin > head.row.margin || (!!head.row.marker && row.marker !== head.row.marker);
  return isSetIn || (shape === 'prose' && guesses[0]?.doubt === 'sentence');
}

function isLonger({ row, shape }: Entry, head: Entry, ofAnyShape = false): boolean {
  const isOwnEntry = shape !== 'alone' && shape !== 'prose' && row.separator !== null;
  const isNext = row.marker !== null && row.marker === head.row.marker;
  if (!ofAnyShape && (isOwnEntry || isNext || shape === 'title')) return false;
  return lengthOf(row.text) > lengthOf(head.row.text);
}
