import { HOLD, linesOf, type Line } from './lines';
import { isMarker, markerOf, numberedItems, unmarkerFor, type Marker } from './markers';
import { prevailing } from './most';
import { isTerm } from './phrases';

/** What may stand between the cells of a row. Only a `clue` separator says what comes after it. */
export const SEPARATORS = {
  tab: /\t/,
  semicolon: /[;；؛]/,
  comma: /[,，、،]/,
  bar: /\|| [/•·] /,
  clue: / (?:-{1,2}|[–=→]|[-=]>) |(?<=\S)[-–] | ?— ?|:(?!\d|\/\/)|[：=]|(?<!\b(?:in|with|suffix|ending|adding)) [-–](?=\p{L})| \((?=[^()]*\)\.? ?$)|（(?=[^（）]*） ?$)/u,
  dashes: / [-–—] /,
};

const SEPARATOR_LINE = /^"?sep=(.)"?[\t,; ]*$/i;
/** A line that is empty, a rule, or the fence of a block of Markdown. */
const NOTHING = /^(?:[\s\p{Control},;|:=_*-]*|```\w* ?)$/u;

/** Names one of the separators. */
export type Separator = keyof typeof SEPARATORS;

/** A line of a list, without its numbering and without empty cells at either end. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  readonly separator: Separator | null;
  readonly marker: Marker | null;
  /** Whether its numbering was a cell of its own. */
  readonly hasFigure: boolean;
  /** How many empty cells, or steps of indent, it began with. */
  readonly margin: number;
  /** Whether its first cell was in a spreadsheet's quotes. */
  readonly isQuoted: boolean;
  /** Whether a blank line, or nothing, is above it. */
  readonly opensBlock: boolean;
}

/** Splits text into rows by the separator that most lines use. A line without that uses its own. */
export function rowsOf(text: string): Row[] {
  const { lines: all, restore } = linesOf(text);
  const named = SEPARATOR_LINE.exec(restore(all[0]?.text ?? ''))?.[1];
  const lines = all.flatMap((line, index) => {
    if (isBlank(line) || (index === 0 && named)) return [];
    const [lead = ''] = /^[\s,;|]*/.exec(line.text) ?? [];
    const margin = lead.replaceAll(' ', '').length;
    return itemsOf(withoutTail(line.text.slice(lead.length))).map((item, place) => ({
      ...line,
      text: item.trim(),
      margin,
      opensBlock: place === 0 && isBlank(all[index - 1]),
    }));
  });

  const unmark = unmarkerFor(lines.map((line) => line.text));
  const bare = lines.map((line) => {
    const [cell, figure = ''] = /^([^\t,;|]{1,9})[\t,;|][\t ]*(?=.)/.exec(line.text) ?? [];
    const isFigure = cell !== undefined && isMarker(figure.trim());
    const rest = isFigure ? line.text.slice(cell.length) : unmark(line.text);
    // Stars on both sides of a word make it bold, and are no bullet.
    const numbering = /^\*+[^\s*]/.test(line.text) ? '' : line.text.slice(0, -rest.length);
    return {
      ...line,
      text: numbering ? rest : line.text,
      marker: markerOf(numbering),
      hasFigure: isFigure,
    };
  });
  const usual = named ? firstSeparator(named) : usualSeparator(bare);

  return bare.map(({ number, text: line, ...place }) => {
    const separator = usual && SEPARATORS[usual].test(line) ? usual : firstSeparator(line);
    const cells = split(line, separator).map((cell) => restore(cell).trim());
    return {
      ...place,
      line: number,
      text: restore(line).replaceAll('\t', ' '),
      cells,
      separator: cells.length > 1 ? separator : null,
      isQuoted: line.startsWith(HOLD),
    };
  });
}

function isBlank(line: Line | undefined): boolean {
  return line === undefined || NOTHING.test(line.text);
}

/** A line may hold several items: "1. cat 2. dog", "gato,cat;pez,fish", or "cat - a pet; dog - it barks". */
function itemsOf(line: string): string[] {
  const lists = [SEPARATORS.semicolon, SEPARATORS.comma].map((between) =>
    line.split(between).filter((item) => item.trim() !== ''),
  );
  const paired = lists.find(
    (items) => items.length > 1 && items.every((item) => firstSeparator(item) === 'clue'),
  );
  const [groups = []] = lists;
  const isOfCouples =
    groups.length > 1 && groups.every((item) => item.split(SEPARATORS.comma).length === 2);
  return paired ?? (isOfCouples ? groups : null) ?? numberedItems(line).map(withoutTail);
}

/** A line without its trailing delimiters. */
function withoutTail(line: string): string {
  let end = line.length;
  while (end > 0 && /[\s,;|]/.test(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

function firstSeparator(line: string): Separator | null {
  const found = (['tab', 'semicolon', 'comma', 'bar', 'clue'] as const)
    .map((name) => ({ name, at: line.search(SEPARATORS[name]) }))
    .filter(({ at }) => at >= 0);
  const first = found.sort((one, other) => one.at - other.at)[0]?.name ?? null;
  const dashed = line.split(SEPARATORS.dashes);
  return found.length === 1 && dashed.length > 2 && dashed.every(isTerm) ? 'dashes' : first;
}

function usualSeparator(lines: readonly Line[]): Separator | null {
  // Nobody types a tab in a word or a clue.
  const used = lines.flatMap(({ text }) =>
    text.includes('	') ? 'tab' : (firstSeparator(text) ?? []),
  );
  return prevailing(used, (name) => name) ?? null;
}

function split(line: string, separator: Separator | null): string[] {
  if (separator !== 'clue') return separator ? line.split(SEPARATORS[separator]) : [line];
  const at = line.search(SEPARATORS.clue);
  const rest = line.slice(at).replace(SEPARATORS.clue, '');
  const clue = /^(?: \(|（)/.test(line.slice(at)) ? rest.replace(/[)）]\.? ?$/, '') : rest;
  // A colon that ends the line stays, as the sign of a heading.
  return clue.trim() === '' || at === 0 ? [line] : [line.slice(0, at), clue];
}
