import { wordsOf, type Entry } from './entry';
import { most, prevailing } from './most';
import { AND, isCapitalised, isLowerCase, lengthOf } from './phrases';
import { isDayName, isPattern, speaksOfList } from './titles';

/** A word whose hyphen is surely its own, by its prefix or by having two. */
const COMPOUND = /^(?:co|re|de|ex|pre|non|self|well|anti|twenty|thirty)-|-.*-/i;

/** How the words of a list are written. */
export interface Style {
  /** Whether they are in small letters, so that a capital may be a heading's. */
  readonly isLowerCase: boolean;
  readonly isOfPhrases: boolean;
  /** The rows that stand where a heading or a footer would. */
  readonly edges: ReadonlySet<Entry>;
  /** Whether one of those is a lone word with a capital, as further headings may then be. */
  readonly hasHeadings: boolean;
  /** The rows that label others: a "Synonym:" under each word, or an "ai" over words that have it. */
  readonly labels: ReadonlySet<Entry>;
  /** Whether "and" is more likely to join two words than to be part of a phrase. */
  readonly joinsWords: boolean;
  /** Whether nearly all have a hyphen, which may then stand between a word and its clue. */
  readonly isHyphenated: boolean;
  /** Whether the days or the months are among its words, and are no headings. */
  readonly hasDayNames: boolean;
}

/** The style of a list, by its entries as each reads by itself. */
export function styleOf(entries: readonly Entry[]): Style {
  const listed = entries.filter((entry) => wordsOf(entry).length > 0);
  const blocks = blocksOf(entries);
  const words = listed.flatMap(wordsOf);
  const hasLowerCase = (entry: Entry): boolean => wordsOf(entry).some(isLowerCase);
  const [first, last] = [listed.findIndex(hasLowerCase), listed.findLastIndex(hasLowerCase)];
  const isSpacedOut = most(listed.slice(1), ({ row }) => row.opensBlock);
  const opens = ({ row }: Entry): boolean => row.opensBlock && !isSpacedOut;

  // Capitals that are strewn through a list, as in German, are the words' own.
  const middle = listed.slice(Math.max(first, 0), last + 1).filter((entry) => !opens(entry));
  const strewn = middle
    .flatMap(wordsOf)
    .filter((word) => isCapitalised(word) && lengthOf(word) === 1 && !speaksOfList(word));
  const isLower =
    words.filter(isLowerCase).length * 5 > words.length &&
    strewn.length * 4 <= middle.flatMap(wordsOf).length;

  const marker = prevailing(listed, ({ row }) => row.marker);
  const capitalised = new Set(
    isLower && !isSpacedOut ? blocks.filter((block) => !block.some(hasLowerCase)).flat() : [],
  );
  const edges = listed.filter((entry, index) => {
    if (capitalised.has(entry)) return true;
    if (marker && entry.row.marker === marker) return false;
    const isOutside = isLower && (index < first || (index > last && last < listed.length - 2));
    const isLast = index === listed.length - 1 && lengthOf(entry.row.text) > 1;
    return index === 0 || opens(entry) || isOutside || isLast;
  });
  return {
    isLowerCase: isLower,
    isOfPhrases: words.filter((word) => lengthOf(word) > 1).length * 3 > words.length * 2,
    edges: new Set(edges),
    hasHeadings: edges.some(({ row: { text } }) => isCapitalised(text) && lengthOf(text) === 1),
    labels: new Set([
      ...repeatedLabelsIn(listed),
      ...blocks.flatMap(([top, ...rest]) =>
        top && isPattern(top.row.text, rest.flatMap(wordsOf)) ? [top] : [],
      ),
    ]),
    joinsWords:
      listed.flatMap((entry) => (entry.shape === 'series' ? wordsOf(entry) : [])).length * 2 >
        words.length || words.filter((word) => AND.test(word)).length * 3 > words.length + 1,
    isHyphenated:
      words.length > 1 &&
      !words.some((word) => COMPOUND.test(word)) &&
      words.filter((word) => word.includes('-')).length * 3 > words.length * 2,
    hasDayNames: listed.some(
      (entry, index) => isDayName(entry.row.text) && isDayName(listed[index + 1]?.row.text ?? ''),
    ),
  };
}

/** The rows with words, in their groups between blank lines. */
export function blocksOf(entries: readonly Entry[]): Entry[][] {
  const blocks: Entry[][] = [[]];
  for (const entry of entries) {
    if (entry.row.opensBlock) blocks.push([]);
    if (wordsOf(entry).length > 0) blocks.at(-1)?.push(entry);
  }
  return blocks;
}

function repeatedLabelsIn(listed: readonly Entry[]): Entry[] {
  const pairs = listed.filter(({ shape, row }) => shape === 'pair' && row.text.includes(':'));
  const counts = new Map<string | undefined, number>();
  for (const { row } of pairs) counts.set(row.cells[0], (counts.get(row.cells[0]) ?? 0) + 1);
  return pairs.filter(({ row }) => counts.get(row.cells[0]) !== 1);
}
