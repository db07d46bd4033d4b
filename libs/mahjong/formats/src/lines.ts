/** A line that is not blank, without the white space at its ends. */
export interface Line {
  readonly text: string;
  /** Counted from 1, as an editor shows it. */
  readonly number: number;
}

/** Gives every kind of line ending as LF, and each run of tabs or other control characters as a space. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n]+/gu, ' ');
}

/** The lines of plain text, on demand. With `comment`, each stops at that mark. */
export function* linesOf(text: string, comment?: string): Generator<Line, undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const whole = text.slice(start, end);
    const mark = comment ? whole.indexOf(comment) : -1;
    const kept = (mark < 0 ? whole : whole.slice(0, mark)).trim();
    if (kept) yield { text: kept, number };
    start = end + 1;
  }
}

/** The cells in a row of a grid, where white space is only decoration. */
export function cellsIn(line: Line): string {
  return line.text.replace(/\s+/g, '');
}

/** Finds the line of an offset. It walks from the last one, so reading in order takes linear time. */
export function createLineFinder(text: string): (offset: number) => number {
  let [reached, line] = [0, 1];
  return (offset) => {
    while (reached < offset) if (text[reached++] === '\n') line++;
    while (reached > offset) if (text[--reached] === '\n') line--;
    return line;
  };
}
