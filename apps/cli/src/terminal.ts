import { once } from 'node:events';
import type { Writable } from 'node:stream';

/** Writes a line, and waits if the reader has fallen behind, so that output does not pile up. */
export async function printLine(stream: Writable, line: string): Promise<void> {
  if (!stream.write(`${line}\n`)) await once(stream, 'drain');
}

/** Writes an error, on one line and under the command's name. */
export function printError(stream: Writable, message: string): Promise<void> {
  return printLine(stream, `parlour: ${printable(message)}`);
}

/** Text without the characters that would move the cursor, recolour or reorder a terminal's line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\ufffd');
}

/** The lines of a table. Figures are aligned to the right, and text to the left. */
export function tableOf(headings: string[], rows: (string | number)[][]): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = headings.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string => {
    const width = widths[column] ?? 0;
    if (typeof rows[0]?.[column] === 'number') return cell.padStart(width);
    return column === headings.length - 1 ? cell : cell.padEnd(width);
  };
  return cells.map((row) => row.map(pad).join('  '));
}
