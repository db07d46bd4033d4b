import type { Layout } from '@parlour/mahjong/model';
import { isTall } from './tall';

/** Two tiles at opposite corners of a box that is measured in whole tiles. */
function spanning(columns: number, rows: number, layers: number): Layout {
  return {
    name: 'Corners',
    places: [
      [0, 0, 0],
      [layers - 1, 2 * columns - 2, 2 * rows - 2],
    ],
  };
}

describe('a layout', () => {
  it.each([
    ['that just fits a phone', 9, 11, 5],
    ['of fewer rows than columns, whose tiles make it taller than wide', 9, 7, 1],
  ])('%s is tall', (_, columns, rows, layers) => {
    expect(isTall(spanning(columns, rows, layers))).toBe(true);
  });

  it.each([
    ['half a tile too wide', 9.5, 11, 5],
    ['half a tile too high', 9, 11.5, 5],
    ['one layer too deep', 9, 11, 6],
    ['square on screen', 8, 6, 1],
  ])('that is %s is not tall', (_, columns, rows, layers) => {
    expect(isTall(spanning(columns, rows, layers))).toBe(false);
  });
});
