import { extentOf, type Layout } from '@parlour/mahjong/model';

/** The most that an upright phone shows without zoom, in whole tiles. */
const PHONE = { columns: 9, rows: 11, layers: 5 } as const;
/** The proportions of a tile on screen. */
const TILE = { width: 3, height: 4 } as const;

/** Whether a layout suits an upright phone: it fits without zoom, and is taller than it is wide. */
export function isTall({ places }: Layout): boolean {
  const { width, height, layers } = extentOf(places);
  const [columns, rows] = [width / 2, height / 2];
  const fits = columns <= PHONE.columns && rows <= PHONE.rows && layers <= PHONE.layers;
  return fits && rows * TILE.height > columns * TILE.width;
}
