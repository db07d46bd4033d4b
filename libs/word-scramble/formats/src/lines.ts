/** Stands for a quoted cell while its line is split. Unicode keeps the character for such uses. */
const HELD = /\ufdd0(\d+)\ufdd0/g;

/**
 * A cell quoted as a spreadsheet does it. Any other quote is part of the text, so one that a
 * person has left open takes nothing with it.
 */
const QUOTED = /(?<=(?:^|[\t,;|]) {0,9})"((?:[^"]|""){0,4000})"(?= *(?:$|[\t,;|]))/gm;

/** The start of a line with no separator, up to a part of speech or a change from Latin letters. */
const GLOSSED =
  /^((?:\d+[.)]\s)?\p{sc=Latin}(?:[ '’-]?\p{sc=Latin}){0,30}?)(?: \(?(?:n|v|vt|vi|adj|adv|noun|verb|adjective|adverb)(?:\.\)?|\)) ?(?=\p{L})| (?=(?!\p{sc=Latin})\p{L}))(?!.*\t)/gmu;

/** A line of a list, which a quoted cell may carry over several of the text's. */
export interface Line {
  /** Counts from 1. */
  readonly number: number;
  /** With its quoted cells held back, so that no separator in them shows. */
  readonly text: string;
}

/** Cuts text into lines, and gives the means to put the quoted cells back into any piece of one. */
export function linesOf(text: string): { lines: Line[]; restore: (piece: string) => string } {
  const held: string[] = [];
  const restore = (piece: string): string =>
    piece.replace(HELD, (_, index: string) => held[Number(index)] ?? '');

  let next = 1;
  const lines = withTabs(text)
    .replace(/\r*\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\ufdd0\u200b\u200e\u200f]/g, '')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(QUOTED, (_, cell: string) =>
      cell === '' ? '' : `\ufdd0${held.push(cell.replaceAll('""', '"')) - 1}\ufdd0`,
    )
    .split('\n')
    .map((line) => {
      const number = next;
      next += line.includes('\ufdd0') ? restore(line).split('\n').length : 1;
      return { number, text: line };
    });
  return { lines, restore };
}

/** Columns that are lined up with spaces, or `GLOSSED`, count as such if most lines have them. */
function withTabs(text: string): string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(GLOSSED) * 2 > count(/\S.*/g)) return text.replace(GLOSSED, '$1\t');
  const isLinedUp = count(/\p{L} {3,}\p{L}.*/gu) * 2 > count(/\S.*/g);
  return isLinedUp ? text.replace(/(?<=\p{L}) {2,}(?=\p{L})/gu, '\t') : text;
}
