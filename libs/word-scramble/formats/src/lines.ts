/** Goes around the number of a quoted cell while its line is split. Unicode keeps it for such uses. */
export const HOLD = '\ufdd0';
const HELD = /\ufdd0(\d+)\ufdd0/g;

/**
 * A cell quoted as a spreadsheet does it. Any other quote is part of the text, so one that a
 * person has left open takes nothing with it.
 */
const QUOTED = /(?<=(?:^|[\t,;|]) {0,9})"((?:[^"]|""){0,4000})"(?= *(?:$|[\t,;|]))/gm;

/** The start of a line with no separator, up to a part of speech or a change from Latin letters. */
const GLOSSED =
  /^((?:\d+[.)]\s)?\p{sc=Latin}(?:[ '’-]?\p{sc=Latin}){0,30}?)(?: \(?(?:n|v|vt|vi|adj|adv|noun|verb|adjective|adverb)(?:\.\)?|\)) ?(?=\p{L})| (?=(?!\p{sc=Latin})\p{L}))(?!.*\t)/gmu;

/** Several spaces between two words. */
const GAP = /(?<=\p{L})\p{Zs}{2,}(?=\p{L})/gu;

/** All that Anki escapes. */
const ESCAPED: Partial<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
};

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
  const lines = withTabs(withoutMarkup(text).replace(/\r*\n|[\r\v\f\u0085\u2028\u2029]/g, '\n'))
    .replace(/^\p{Zs}{2,}/gmu, '\t')
    .replace(/[\ufeff\ufdd0\u200b\u200e\u200f]/g, '')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(QUOTED, (_, cell: string) =>
      cell === '' ? '' : `${HOLD}${held.push(cell.replaceAll('""', '"')) - 1}${HOLD}`,
    )
    .split('\n')
    .map((line) => {
      const number = next;
      next += line.includes(HOLD) ? restore(line).split('\n').length : 1;
      return { number, text: line };
    });
  return { lines, restore };
}

/** Columns that are lined up with spaces count as such, and so do `GLOSSED` ones if most lines are. */
function withTabs(text: string): string {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  if (count(GLOSSED) * 2 > count(/\S.*/g)) return text.replace(GLOSSED, '$1\t');
  const isLinedUp = count(/\p{L} {3,}\p{L}.*/gu) * 2 > count(/\S.*/g);
  return text.replace(/.+/g, (line) =>
    isLinedUp || (line.match(GAP)?.length ?? 0) > 1 ? line.replace(GAP, '\t') : line,
  );
}

/** Anki says at the top of an export whether its fields are HTML. Any other markup is text. */
function withoutMarkup(text: string): string {
  if (!/^#html:true/m.test(text)) return text;
  return text
    .replace(/<(?:br|div)\b[^<>]*>/g, ' ')
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/g, '')
    .replace(/&(nbsp|amp|lt|gt|quot);/g, (_, name: string) => ESCAPED[name] ?? '');
}
