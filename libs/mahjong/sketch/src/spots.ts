import type { Place } from '@parlour/mahjong/model';
import type { Sketch } from './sketch';

/** A point of the canvas, in half tiles from its top-left corner. A tile's spot is that corner of it. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Whether a tile, and one at a spot, would lie over some of the same canvas. */
export function overlaps([, x, y]: Place, spot: Point): boolean {
  return Math.abs(x - spot.x) < 2 && Math.abs(y - spot.y) < 2;
}

/** The layer on which a tile would come to rest at a spot. */
export function heightAt(places: readonly Place[], spot: Point): number {
  return (places.findLast((place) => overlaps(place, spot))?.[0] ?? -1) + 1;
}

/** The highest tile under a point. */
export function tileAt(places: readonly Place[], { x, y }: Point): Place | undefined {
  return places.findLast(([, left, top]) => x >= left && x < left + 2 && y >= top && y < top + 2);
}

/**
 * Where a tile goes that is put down around a point. Without half steps it goes squarely on any
 * tile there, or else in line with the nearest.
 */
export function spotNear(
  { places, width, height }: Sketch,
  point: Point,
  hasHalfSteps: boolean,
): Point {
  const distanceTo = ([, x, y]: Place): number => Math.hypot(x + 1 - point.x, y + 1 - point.y);
  const [, left, top] = tileAt(places, point) ??
    places.toSorted((one, other) => distanceTo(one) - distanceTo(other))[0] ?? [0, 0, 0];
  const step = hasHalfSteps ? 1 : 2;
  const along = (figure: number, origin: number, length: number): number =>
    Math.min(Math.max(origin + step * Math.round((figure - 1 - origin) / step), 0), length - 2);
  return { x: along(point.x, left, width), y: along(point.y, top, height) };
}
