import type { Place } from '@parlour/mahjong/model';

/**
 * The places in a built-in layout's file, in their standard order. It checks nothing, because the
 * full reader would hold up the first board. A test sees that both find the same in every file.
 */
export function placesIn(text: string): Place[] {
  const layers = text.split(/^%.*/m).slice(1);
  return layers.flatMap((layer, z) => {
    let tops: number[] = [];
    return layer
      .trim()
      .split('\n')
      .flatMap((row, y) => {
        const halves = Array.from(row.matchAll(/([1-9])\1/g), ({ index }) => index);
        tops = halves.filter((x) => !tops.includes(x));
        return tops.map((x): Place => [z, x, y]);
      });
  });
}
