import { extentOf, type Layout, type Place } from '@parlour/mahjong/model';
import * as v from 'valibot';

/** A layout that is being drawn, and so may be empty or odd, on a canvas of so many half tiles. */
export interface Sketch {
  readonly name: string;
  /** Lower layers come first. */
  readonly places: readonly Place[];
  readonly width: number;
  readonly height: number;
}

/** What fills each shape of screen without zoom. The wide one is also the most that Kyodai takes. */
const CANVAS = { upright: { width: 18, height: 22 }, wide: { width: 34, height: 20 } } as const;

/** An empty canvas that suits the screen. */
export function blankSketch(isUpright: boolean): Sketch {
  return { name: '', places: [], ...CANVAS[isUpright ? 'upright' : 'wide'] };
}

/** A layout in the very middle of a canvas, so that a mirror finds its two halves alike. */
export function sketchOf({ name, places }: Layout, isUpright: boolean): Sketch {
  const [blank, { width, height }] = [blankSketch(isUpright), extentOf(places)];
  const left = Math.max(2, (blank.width - width) >> 1);
  const top = Math.max(2, (blank.height - height) >> 1);
  return {
    name,
    places: places.map(([z, x, y]) => [z, x + left, y + top]),
    width: width + 2 * left,
    height: height + 2 * top,
  };
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Checks a draft that comes back from storage. */
export const sketchSchema: v.GenericSchema<Sketch> = v.object({
  name: v.string(),
  places: v.array(v.strictTuple([whole, whole, whole])),
  width: whole,
  height: whole,
});
