import { accepted } from '@parlour/shared/testing';
import type { Face } from '../face';
import type { Place } from '../layout';
import { fullBoard, removePair } from './board';
import { clickTile } from './click';

// Tiles 0 to 3 are a row, and tile 6 lies across 2 and 3. Tiles 4 and 5 stand apart.
const TILES: [Place, Face][] = [
  [[0, 0, 0], 'dots-1'],
  [[0, 2, 0], 'dots-1'],
  [[0, 4, 0], 'wind-east'],
  [[0, 6, 0], 'dots-1'],
  [[0, 0, 4], 'dots-1'],
  [[0, 4, 4], 'season-spring'],
  [[1, 5, 0], 'season-winter'],
];
const board = fullBoard(
  TILES.map(([place]) => place),
  TILES.map(([, face]) => face),
);

describe('a click on an exposed tile', () => {
  it('selects it', () => {
    expect(clickTile(board, null, 0)).toEqual({ kind: 'select', tile: 0 });
  });

  it('deselects it the second time', () => {
    expect(clickTile(board, 0, 0)).toEqual({ kind: 'deselect', tile: 0 });
  });

  it.each([
    [0, 4],
    [6, 5],
  ])('removes it with the selected tile that it matches: %i and %i', (selected, tile) => {
    expect(clickTile(board, selected, tile)).toEqual({ kind: 'remove', pair: [selected, tile] });
  });

  it('moves the selection from a tile that it does not match', () => {
    expect(clickTile(board, 0, 5)).toEqual({ kind: 'select', tile: 5 });
  });

  it('makes no pair with a selected tile that has been covered again', () => {
    const uncovered = accepted(removePair(board, [5, 6]));
    expect(clickTile(uncovered, 3, 4).kind).toBe('remove');
    expect(clickTile(board, 3, 4)).toEqual({ kind: 'select', tile: 4 });
  });
});

describe('a click on an unexposed tile', () => {
  it.each([
    ['beside', 1, [], [0, 2]],
    ['above and beside', 2, [6], [1, 3]],
    ['above, but not one that shuts a single side', 3, [6], []],
  ])('only shows the tiles that block it: those %s', (_where, tile, above, beside) => {
    for (const selected of [null, 0]) {
      expect(clickTile(board, selected, tile)).toEqual({ kind: 'blocked', tile, above, beside });
    }
  });

  it('blames neither side once one of them has been cleared', () => {
    const opened = { ...board, eliminated: board.eliminated.with(0, true).with(1, true) };
    expect(clickTile(opened, null, 2)).toMatchObject({ above: [6], beside: [] });
  });

  it('does not blame a tile that has gone', () => {
    const uncovered = accepted(removePair(board, [5, 6]));
    expect(clickTile(uncovered, null, 2)).toMatchObject({ above: [], beside: [1, 3] });
  });
});
