/** Dashes, shapes, pictures, and the private characters in which Word keeps its bullets. */
const BULLET = String.raw`[-–—*+>•‣⁃∙·・§\u25a0-\u27bf\uf000-\uf8ff\p{Extended_Pictographic}]\ufe0f?|\[[ xX]?\]`;
const NUMBER = String.raw`\(?#?\p{Nd}{1,4} ?(?:[.:]\)?(?!\p{Nd})|[)、．）]|[-–—](?= ))|#\p{Nd}+|[①-⑳]|[一二三四五六七八九十]{1,3}、(?!.*、)`;
const LETTER = String.raw`\(?(?:\p{L}|[ivx]{2,5}|[IVX]{2,5})\)`;

const MARKER = new RegExp(`^ *(?:(?:${BULLET}|${NUMBER}|${LETTER}) *){1,2}(?=[^\\t ,;|])`, 'u');
const MARKER_ALONE = new RegExp(
  `^(?:${BULLET}|${NUMBER}|${LETTER}|o|\\p{L}\\.|[ivx]+\\.|[\\p{Nd} .,]+)$`,
  'u',
);

/** These could begin a phrase, as in "7 wonders", "3-D" or "A. Lincoln". */
const DOUBTFUL_MARKER =
  /^ *(?:(?:\p{Nd}{1,4}(?:\.\p{Nd}+|[º°])?|\p{L}\.|[ivx]{2,5}\.|[IVX]{2,5}\.) +|\p{Nd}{1,4}-(?=\p{L}{2}))(?=[^\t ,;|])/u;

/** How a line is numbered. */
export type Marker = 'number' | 'letter' | 'bullet';

/** The kind of some numbering, or null if there is none. */
export function markerOf(numbering: string): Marker | null {
  if (numbering.trim() === '') return null;
  if (/[\p{N}\p{sc=Han}]/u.test(numbering)) return 'number';
  return /\p{L}[.)]/u.test(numbering) ? 'letter' : 'bullet';
}

/** Text without the number or bullet that begins it. */
export function unmarked(text: string): string {
  return text.replace(MARKER, '');
}

/** Whether a cell only numbers its row, or is some other figure. */
export function isMarker(cell: string): boolean {
  return MARKER_ALONE.test(cell);
}

/** What takes the markers off these lines. A doubtful kind counts only if most of them have it. */
export function unmarkerFor(lines: readonly string[]): (line: string) => string {
  const doubtful = lines.filter((line) => DOUBTFUL_MARKER.test(line)).length;
  const counts = doubtful >= 2 && doubtful * 2 > lines.length;
  return (line) => {
    const bare = unmarked(line);
    return counts && bare === line ? line.replace(DOUBTFUL_MARKER, '') : bare;
  };
}

/** The items of a line such as "1. cat 2. dog", whose numbers count up. Any other line is one item. */
export function numberedItems(line: string): string[] {
  const items = line.split(/(?<=\s)(?=\d{1,4}[.)]\s)/).filter((item) => item.trim() !== '');
  const numbers = items.map((item) => Number.parseInt(item));
  const countsUp = numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
  return countsUp && items.length > 1 ? items : [line];
}
