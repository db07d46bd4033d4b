import { LAYOUT_LIMITS, type Place } from '@parlour/mahjong/model';
import type { Sketch } from './sketch';
import { heightAt, overlaps, tileAt, type Point } from './spots';

/** Whether what is drawn is drawn again across the canvas, and down it. */
export interface Mirrors {
  readonly across: boolean;
  readonly down: boolean;
}

/** One touch of the canvas: a tile placed at a spot, or the highest removed from under a point. */
export interface Touch {
  readonly tool: 'place' | 'remove';
  readonly at: Point;
  readonly mirrors: Mirrors;
}

/** The layer that a touch would change. There is none to remove from where there is no tile. */
export function layerOf({ places }: Sketch, { tool, at }: Touch): number | null {
  return tool === 'place' ? heightAt(places, at) : (tileAt(places, at)?.[0] ?? null);
}

/** The places after a touch and its mirror images: the very same list if nothing has changed. */
export function drawn(sketch: Sketch, { tool, at, mirrors }: Touch): readonly Place[] {
  const { places } = sketch;
  if (tool === 'remove') {
    const tile = tileAt(places, at);
    if (!tile) return places;
    const gone = imagesOf(sketch, { x: tile[1], y: tile[2] }, mirrors);
    return places.filter(
      ([z, x, y]) => z !== tile[0] || !gone.some((spot) => spot.x === x && spot.y === y),
    );
  }

  const added: Place[] = [];
  for (const spot of imagesOf(sketch, at, mirrors)) {
    // On or beside the mirror, a tile and its image would be in each other's way.
    if (!added.some((place) => overlaps(place, spot)))
      added.push([heightAt(places, spot), spot.x, spot.y]);
  }
  const isTooMuch =
    places.length + added.length > LAYOUT_LIMITS.tiles ||
    added.some(([z]) => z >= LAYOUT_LIMITS.layers);
  return isTooMuch ? places : [...places, ...added].sort(([one], [other]) => one - other);
}

function imagesOf({ width, height }: Sketch, { x, y }: Point, { across, down }: Mirrors): Point[] {
  return (across ? [x, width - 2 - x] : [x]).flatMap((left) =>
    (down ? [y, height - 2 - y] : [y]).map((top) => ({ x: left, y: top })),
  );
}
