import { extentOf, LAYOUT_LIMITS, type Layout } from '@parlour/mahjong/model';
import { oneLine } from './one-line';

/** A layout as the text of a KMahjongg 1.1 file, which reads back with the same name and places. */
export function writeKMahjongg({ name, places }: Layout): string {
  const { width, height, layers } = extentOf(places);
  const fullRow = '.'.repeat(width);
  const rows = new Map<number, string>();
  const mark = (row: number, x: number, corners: string): void => {
    const cells = rows.get(row) ?? fullRow;
    rows.set(row, cells.slice(0, x) + corners + cells.slice(x + 2));
  };
  for (const [z, x, y] of places) {
    mark(z * height + y, x, '12');
    mark(z * height + y + 1, x, '43');
  }

  const write = (emptyRow: string): string => {
    const lines = ['kmahjongg-layout-v1.1', ...writeNameComments(name)];
    lines.push(`w${width}`, `h${height}`, `d${layers}`);
    for (let z = 0; z < layers; z++) {
      lines.push(`# Level ${z}`);
      for (let y = 0; y < height; y++) lines.push(rows.get(z * height + y) ?? emptyRow);
    }
    return `${lines.join('\n')}\n`;
  };
  // A vast, sparse grid would be too large to read back, unless its empty rows are one dot each.
  // The name is counted again because its characters may take several bytes.
  const text = write(fullRow);
  return text.length + name.length * 4 <= LAYOUT_LIMITS.fileBytes ? text : write('.');
}

/** The comments that carry a name. One that no line can hold is also given in JSON. */
function writeNameComments(name: string): string[] {
  const line = oneLine(name);
  if (name !== '' && name === line) return [`# name: ${name}`];
  const exact = JSON.stringify(name).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [`# name: ${line}`, `# exact name: ${exact}`];
}
