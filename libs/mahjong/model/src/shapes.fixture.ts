import { createDice } from '@parlour/shared/rules';
import type { Place } from './layout';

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
  return heights.flatMap((height, stack) =>
    Array.from({ length: height }, (_, z): Place => [z, 4 * stack, 0]),
  );
}

/** A crowded jumble on four layers, in which tiles sit at half offsets, overhang and float. */
export function heap(count: number, seed: number): Place[] {
  const roll = createDice(seed);
  const span = 2 * Math.ceil(Math.sqrt(count));
  const places: Place[] = [];
  while (places.length < count) {
    const place: Place = [roll(4), roll(span), roll(span / 2 + 1)];
    if (!places.some((other) => other[0] === place[0] && overlap(other, place))) places.push(place);
  }
  return places;
}

/** The rule of exposure as it is written, to compare the model's indexed version against. */
export function isPlainlyExposed(tile: Place, onBoard: readonly Place[]): boolean {
  const [z, x, y] = tile;
  const isCovered = onBoard.some((other) => other[0] > z && overlap(other, tile));
  const isShutAt = (side: number): boolean =>
    onBoard.some((other) => other[0] === z && other[1] === side && Math.abs(other[2] - y) < 2);
  return !isCovered && !(isShutAt(x - 2) && isShutAt(x + 2));
}

function overlap([, x, y]: Place, [, otherX, otherY]: Place): boolean {
  return Math.abs(x - otherX) < 2 && Math.abs(y - otherY) < 2;
}
