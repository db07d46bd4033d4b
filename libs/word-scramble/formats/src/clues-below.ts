import { itemAt } from '@parlour/shared/rules';
import { whole, wordsOf, type Entry } from './entry';
import { lengthOf } from './phrases';

/**
 * Where most words have a longer line under them, that line is the clue. Any further lines before
 * the next word, such as an example, are asked about.
 */
export function withCluesFromBelow(entries: readonly Entry[]): readonly Entry[] {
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
