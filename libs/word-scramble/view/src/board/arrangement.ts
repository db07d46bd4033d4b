import { charactersOf } from '@parlour/shared/rules';
import { directionOf, isLetter } from '@parlour/word-scramble/model';

/** The room for a space, a hyphen or any other mark, where that for a letter is 1. */
const MARK_WIDTH = 0.5;

/** Where a character stands. `x` is from the middle of its row to its own, in letters, rightwards. */
interface Spot {
  readonly row: number;
  readonly x: number;
}

/** A word or phrase set out in centred rows. */
export interface Arrangement {
  /** In the order in which they are read. */
  readonly letters: readonly Spot[];
  readonly marks: readonly (Spot & { readonly mark: string })[];
  readonly rows: number;
  /** That of the widest row, in letters. */
  readonly width: number;
}

/**
 * Sets a phrase in rows of about so many letters. It breaks between words, and cuts a word that is
 * too long into even pieces. Any `extra` letters join the last row, so that the rows hold still.
 */
export function arrange(phrase: string, columns: number, extra = 0): Arrangement {
  const lines: string[][] = [];
  for (const piece of phrase.split(/(?<=[ -])/).flatMap((word) => cut(word, columns))) {
    const last = lines.at(-1);
    if (last && widthOf([...last, ...piece]) <= columns) last.push(...piece);
    else lines.push(piece);
  }
  lines.at(-1)?.push(...Array<string>(extra).fill('x'));

  const flow = directionOf(phrase) === 'rtl' ? -1 : 1;
  const spots = lines.flatMap((line, row) => {
    let edge = -widthOf(line) / 2;
    return line.map((mark) => {
      edge += roomFor(mark);
      return { mark, row, x: flow * (edge - roomFor(mark) / 2) };
    });
  });
  return {
    letters: spots.filter(({ mark }) => isLetter(mark)).map(({ row, x }) => ({ row, x })),
    marks: spots.filter(({ mark }) => !isLetter(mark) && mark !== ' '),
    rows: lines.length,
    width: Math.max(...lines.map(widthOf)),
  };
}

function cut(word: string, columns: number): string[][] {
  const characters = charactersOf(word);
  const pieces: string[][] = [[]];
  const { length } = characters.filter(isLetter);
  const each = Math.ceil(length / Math.ceil(length / columns));
  for (const character of characters) {
    const isFull = pieces.at(-1)?.filter(isLetter).length === each;
    if (isFull && isLetter(character)) pieces.push([]);
    pieces.at(-1)?.push(character);
  }
  return pieces;
}

function roomFor(character: string): number {
  return isLetter(character) ? 1 : MARK_WIDTH;
}

/** A space at the end of a row takes no room. */
function widthOf(line: readonly string[]): number {
  const shown = line.at(-1) === ' ' ? line.slice(0, -1) : line;
  return shown.reduce((width, character) => width + roomFor(character), 0);
}
