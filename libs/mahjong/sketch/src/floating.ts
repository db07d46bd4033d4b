import type { Place } from '@parlour/mahjong/model';

const STEPS = [-1, 0, 1];

/** The tiles that have nothing at all just beneath them. One that overhangs does not float. */
export function floatingTiles(places: readonly Place[]): Place[] {
  const taken = new Set(places.map(String));
  return places.filter(
    ([z, x, y]) =>
      z > 0 &&
      !STEPS.some((across) =>
        STEPS.some((down) => taken.has(String([z - 1, x + across, y + down]))),
      ),
  );
}
