/** Stands for a quoted cell while its line is split. Unicode keeps the character for such uses. */
const HELD = /\ufdd0(\d+)\ufdd0/g;

/**
 * A cell quoted as a spreadsheet does it. Any other quote is part of the text, so one that a
 * person has left open takes nothing with it.
 */
const QUOTED = /(?<=(?:^|[\t,;|]) {0,9})"((?:[^"]|""){0,4000})"(?= *(?:$|[\t,;|]))/gm;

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
  const lines = text
    .replace(/\r*\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\ufeff\ufdd0\u200b\u200e\u200f]/g, '')
    .replace(/\p{Zs}+/gu, ' ')
    .replace(QUOTED, (_, cell: string) =>
      cell === '' ? '' : `\ufdd0${held.push(cell.replaceAll('""', '"')) - 1}\ufdd0`,
    )
    .split('\n')
    .map((line) => {
      const number = next;
      next += restore(line).split('\n').length;
      return { number, text: line };
    });
  return { lines, restore };
}
