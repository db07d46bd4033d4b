import {
  boardAlong,
  FACES,
  fullBoard,
  mahjongRules,
  type Board,
  type MahjongState,
  type Pair,
  type Place,
  type Trail,
} from '@parlour/mahjong/model';
import { itemAt, shuffled, type Dice } from '@parlour/shared/rules';
import { movesOn } from './brute-force.fixture';
import type { Budget } from './solve';

/** A budget that never runs out. */
export const unlimited: Budget = () => false;

/** A solid block of tiles, so many across, down and high. */
export function block(columns: number, rows: number, layers: number): Place[] {
  return Array.from({ length: columns * rows * layers }, (_, tile) => [
    Math.floor(tile / (columns * rows)),
    2 * (tile % columns),
    2 * (Math.floor(tile / columns) % rows),
  ]);
}

/** Stacks of the given heights, in a row with gaps between them. */
export function stacks(...heights: number[]): Place[] {
  return ordered(
    heights.flatMap((height, stack) =>
      Array.from({ length: height }, (_, z): Place => [z, 4 * stack, 0]),
    ),
  );
}

/** Up to 24 tiles heaped on a small patch, in which they touch, sit at half offsets and overhang. */
function heap(count: number, roll: Dice): Place[] {
  const [columns, rows] = [2 + roll(5), 1 + roll(3)];
  const offset = (): number => Number(roll(6) === 0);
  const places: Place[] = [];
  while (places.length < count) {
    const [x, y] = [2 * roll(columns) + offset(), 2 * roll(rows) + offset()];
    const beneath = places.filter((at) => Math.abs(at[1] - x) < 2 && Math.abs(at[2] - y) < 2);
    places.push([Math.max(-1, ...beneath.map(([z]) => z)) + 1, x, y]);
  }
  return ordered(places);
}

/** Deals at random so many tiles of each of up to 34 faces. */
export function dealGroups(places: readonly Place[], sizes: readonly number[], roll: Dice): Board {
  const faces = sizes.flatMap((size, group) =>
    Array.from({ length: size }, () => itemAt(FACES, group)),
  );
  return fullBoard(places, shuffled(faces, roll));
}

/** A heap with so many tiles of each face. */
export function smallBoard(sizes: readonly number[], roll: Dice): Board {
  const count = sizes.reduce((sum, size) => sum + size, 0);
  return dealGroups(heap(count, roll), sizes, roll);
}

/** Makes random moves, until there have been `most` or none is left. */
export function wander(start: Board, most: number, roll: Dice): Trail {
  const pairs: Pair[] = [];
  while (pairs.length < most) {
    const moves = movesOn(boardAlong({ start, pairs }, pairs.length));
    if (moves.length === 0) break;
    pairs.push(itemAt(moves, roll(moves.length)));
  }
  return { start, pairs };
}

/** The board at the end of a trail. */
export function endOf(trail: Trail): Board {
  return boardAlong(trail, trail.pairs.length);
}

/** Whether the game's own rules accept every move of a line, and then declare a win. */
export function wins(board: Board, line: readonly Pair[]): boolean {
  const layout = { name: 'Test', places: board.places };
  const setup = { layout, faces: board.faces, dealing: 'random', mode: 'classic' } as const;
  let state: MahjongState = { ...mahjongRules.start(setup, 0), board };
  for (const pair of line) {
    const next = mahjongRules.play(state, { kind: 'remove', pair }, 0);
    if (!next.ok) return false;
    state = next.value;
  }
  return mahjongRules.outcome(state)?.result === 'win';
}

function ordered(places: Place[]): Place[] {
  return places.sort((a, b) => a[0] - b[0] || a[2] - b[2] || a[1] - b[1]);
}
