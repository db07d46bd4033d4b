import { extentOf, type Layout } from '@parlour/mahjong/model';
import { oneLine } from './one-line';

const GRID = { width: 34, height: 20, layers: 5 } as const;

/** A layout as a Kyodai 6.0 file, or null if it is larger than that format's 17 by 10 tiles in 5 layers. */
export function writeKyodai({ name, places }: Layout): string | null {
  const { width, height, layers } = extentOf(places);
  if (width > GRID.width || height > GRID.height || layers > GRID.layers) return null;
  const [left, top] = [(GRID.width - width) >> 1, (GRID.height - height) >> 1];
  const cells = Array.from({ length: GRID.width * GRID.height * GRID.layers }, () => 0);
  for (const [z, x, y] of places) cells[(z * GRID.height + top + y) * GRID.width + left + x] = 1;
  // Two colons end a title.
  return `Kyodai 6.0\r\n${oneLine(name).replace(/:+/g, ':')}\r\n${cells.join('')}\r\n`;
}
