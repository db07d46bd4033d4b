import { groupOf, type Board, type Pair, type Place } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';

/** Whether a board of up to 30 tiles can be won, by trying every move in every position. */
export function canBeWon(board: Board): boolean {
  const dead = new Set<number>();
  const search = (tiles: readonly number[]): boolean => {
    if (tiles.length === 0) return true;
    const key = tiles.reduce((bits, tile) => bits | (1 << tile), 0);
    if (dead.has(key)) return false;
    dead.add(key);
    return movesAmong(board, tiles).some((pair) =>
      search(tiles.filter((tile) => !pair.includes(tile))),
    );
  };
  return search(tilesOf(board));
}

/** Whether any arrangement of faces can be won. One can just when tiles that all match can. */
export function canBeArranged(board: Board): boolean {
  return canBeWon({ ...board, faces: board.faces.map(() => 'dots-1') });
}

/** The pairs that can be removed, by the rules as they are written and with no index. */
export function movesOn(board: Board): Pair[] {
  return movesAmong(board, tilesOf(board));
}

function tilesOf({ eliminated }: Board): number[] {
  return [...eliminated.keys()].filter((tile) => !eliminated[tile]);
}

function movesAmong({ places, faces }: Board, tiles: readonly number[]): Pair[] {
  const taken = tiles.map((tile) => itemAt(places, tile));
  const exposed = tiles.filter((tile) => isExposed(itemAt(places, tile), taken));
  const groupAt = (tile: number): string => groupOf(itemAt(faces, tile));
  return exposed.flatMap((one) =>
    exposed
      .filter((other) => one < other && groupAt(one) === groupAt(other))
      .map((other): Pair => [one, other]),
  );
}

function isExposed([z, x, y]: Place, taken: readonly Place[]): boolean {
  const level = taken.filter((other) => Math.abs(other[2] - y) < 2);
  const isCovered = level.some((other) => other[0] > z && Math.abs(other[1] - x) < 2);
  const isShutAt = (side: number): boolean =>
    level.some((other) => other[0] === z && other[1] === side);
  return !isCovered && !(isShutAt(x - 2) && isShutAt(x + 2));
}
