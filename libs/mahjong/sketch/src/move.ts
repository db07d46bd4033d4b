import type { Place } from '@parlour/mahjong/model';
import type { Sketch } from './sketch';
import type { Point } from './spots';

/** A shift of one layer or, with null, of them all. */
export interface Move {
  readonly layer: number | null;
  readonly by: Point;
}

/** The places after a move: the very same list if it would push a tile off the canvas, or moves none. */
export function moved({ places, width, height }: Sketch, { layer, by }: Move): readonly Place[] {
  const next = places.map((place): Place => {
    const [z, x, y] = place;
    return layer === null || z === layer ? [z, x + by.x, y + by.y] : place;
  });
  const fits = next.every(([, x, y]) => x >= 0 && y >= 0 && x <= width - 2 && y <= height - 2);
  return fits && next.some((place, tile) => place !== places[tile]) ? next : places;
}
