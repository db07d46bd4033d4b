import { builtInLayouts } from '@parlour/mahjong/layouts';
import { exposedTiles, fullBoard, type Board, type Face } from '@parlour/mahjong/model';
import { createDice } from '@parlour/shared/rules';
import { ARROWS, nextMatch, tileAfterKey } from './navigation';

function reachedFrom(board: Board, start: number, keys: string[]): Set<number> {
  const reached = new Set([start]);
  for (const tile of reached) for (const key of keys) reached.add(tileAfterKey(board, tile, key)!);
  return reached;
}

describe('on every built-in layout', () => {
  it('the arrows reach every exposed tile of the deal', () => {
    for (const { id, layout } of builtInLayouts()) {
      const board = fullBoard(layout.places, []);
      const exposed = exposedTiles(board);
      expectAllReached(id, reachedFrom(board, exposed[0]!, Object.keys(ARROWS)), exposed);
    }
  });

  it('Page Down reaches every exposed tile, however the board thins', () => {
    const roll = createDice(1);
    for (const { id, layout } of builtInLayouts()) {
      let board = fullBoard(layout.places, []);
      for (let left = layout.places.length; left > 0; left--) {
        const exposed = exposedTiles(board);
        const tile = exposed[roll(exposed.length)]!;
        if (left % 16 === 0) expectAllReached(id, reachedFrom(board, tile, ['PageDown']), exposed);
        board = { ...board, eliminated: board.eliminated.with(tile, true) };
      }
    }
  });
});

function expectAllReached(id: string, reached: Set<number>, exposed: number[]): void {
  expect({ id, missed: exposed.filter((tile) => !reached.has(tile)) }).toEqual({ id, missed: [] });
}

describe('finding a match', () => {
  const faces: Face[] = ['dots-1', 'dots-2', 'dots-3', 'dots-1', 'dots-3', 'dots-1'];
  const board = fullBoard(
    faces.map((_, row) => [0, 0, 2 * row]),
    faces,
  );

  function tour(from: number, selected: number | null, steps: number): number[] {
    return Array.from({ length: steps }, () => (from = nextMatch(board, from, selected, null)!));
  }

  it('goes round the tiles that have a match, set by set', () => {
    expect(tour(1, null, 6)).toEqual([0, 3, 5, 2, 4, 0]);
  });

  it('goes round the matches of the selected tile', () => {
    expect(tour(0, 0, 3)).toEqual([3, 5, 3]);
  });

  it('leads away from a selected tile that has no match', () => {
    expect(tour(1, 1, 1)).toEqual([0]);
  });

  it('prefers the hinted match', () => {
    expect(nextMatch(board, 0, 0, [0, 5])).toBe(5);
  });
});
