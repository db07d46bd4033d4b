import { fill, stroke } from '../drawing/marks';
import { around, circle, leaf, place, scallop } from '../drawing/shapes';
import { cornerIndex, type Drawing, type Rank } from './drawing';
import { DARK, IVORY, LIGHT } from './palette';

const { red, green, blue, ink } = DARK;

type Pip = readonly [x: number, y: number, colour: string];

const row = (y: number, colour: string, ...xs: number[]): Pip[] => xs.map((x) => [x, y, colour]);

// prettier-ignore
const ARRANGEMENTS: Record<Exclude<Rank, '1'>, { radius: number; pips: Pip[] }> = {
  2: { radius: 14, pips: [[30, 26, green], [30, 58, blue]] },
  3: { radius: 10, pips: [[16, 28, blue], [30, 46, red], [44, 64, green]] },
  4: { radius: 11, pips: [[17, 31, blue], [43, 31, green], [17, 60, green], [43, 60, blue]] },
  5: { radius: 9.5, pips: [[16, 28, blue], [44, 28, green], [30, 46, red], [16, 64, green], [44, 64, blue]] },
  6: { radius: 8.5, pips: [...row(23, green, 20.5, 39.5), ...row(47, red, 20.5, 39.5), ...row(65.5, red, 20.5, 39.5)] },
  7: { radius: 7.5, pips: [[15, 25, green], [30, 30.5, green], [45, 36, green], ...row(52, red, 21, 39), ...row(68.5, red, 21, 39)] },
  8: { radius: 7.5, pips: [18, 34.5, 51, 67.5].flatMap((y) => row(y, blue, 21.5, 38.5)) },
  9: { radius: 8, pips: [...row(27, blue, 13, 30, 47), ...row(46.5, red, 13, 30, 47), ...row(66, green, 13, 30, 47)] },
};

/** A classic face of the dots suit. From 2 up, the body has one mark for each coin. */
export function dots(rank: Rank): Drawing {
  const index = cornerIndex(ink, rank);
  if (rank === '1') return { ...greatCoin(30, 44), index };
  const { radius, pips } = ARRANGEMENTS[rank];
  // Small coins have a plain eye, since petals would blur at that size.
  const eye = radius > 9 ? around(6, leaf(0, -0.08, 0, 0.53, 0.22)) : circle(0, 0, 0.24);
  return {
    body: pips.map(([x, y, colour]) => fill(colour, circle(x, y, radius))),
    detail: pips.flatMap(([x, y]) => [
      stroke(IVORY, circle(x, y, Math.round(radius * (radius > 9 ? 7.6 : 6.4)) / 10), 1),
      fill(IVORY, place(eye, x, y, 0, radius)),
    ]),
    index,
  };
}

function greatCoin(x: number, y: number): Drawing {
  return {
    ground: [fill(green, scallop(x, y, 51, 51, 16)), fill(IVORY, circle(x, y, 18))],
    body: [stroke(blue, circle(x, y, 15.5), 2), fill(red, circle(x, y, 13))],
    detail: [
      fill(
        IVORY,
        place(around(16, circle(0, -21.6, 1.4)) + around(8, leaf(0, -3.5, 0, 8.5, 4)), x, y),
      ),
      fill(LIGHT.gold, circle(x, y, 2.8)),
    ],
  };
}
