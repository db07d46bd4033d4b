import { fill, stroke } from '../drawing/marks';
import { bird } from './bird';
import { cornerIndex, type Drawing, type Rank } from './drawing';
import { DARK, IVORY } from './palette';
import { place } from '../drawing/shapes';

const { red, green, blue, ink } = DARK;

type Stick = readonly [x: number, y: number, colour: string, angle?: number];

const row = (y: number, colour: string, ...xs: number[]): Stick[] => xs.map((x) => [x, y, colour]);

/** Two uprights and two leaning sticks: they meet above at a positive angle, else below. */
const zigzag = (y: number, colour: string, angle: number): Stick[] => [
  ...row(y, colour, 11, 49),
  [22, y, colour, angle],
  [38, y, colour, -angle],
];

// prettier-ignore
const ARRANGEMENTS: Record<Exclude<Rank, '1'>, { length: number; width: number; sticks: Stick[] }> = {
  2: { length: 31, width: 12, sticks: [[30, 24, green], [30, 58, blue]] },
  3: { length: 30, width: 12, sticks: [[30, 25, blue], ...row(59, green, 17, 43)] },
  4: { length: 27, width: 11, sticks: [[19, 31, blue], [41, 31, green], [19, 61, green], [41, 61, blue]] },
  5: { length: 27, width: 11, sticks: [[14, 31, green], [46, 31, blue], [30, 46, red], [14, 61, blue], [46, 61, green]] },
  6: { length: 27, width: 11, sticks: [...row(31, green, 14, 30, 46), ...row(61, blue, 14, 30, 46)] },
  7: { length: 20, width: 10, sticks: [[30, 17.5, red], ...[41, 64.5].flatMap((y) => [...row(y, green, 14, 46), ...row(y, blue, 30)])] },
  8: { length: 25, width: 8.4, sticks: [...zigzag(31, green, 32), ...zigzag(62, blue, -32)] },
  9: { length: 16.6, width: 10, sticks: [26.5, 46.5, 66.5].flatMap((y): Stick[] => [[14, y, green], [30, y, red], [46, y, blue]]) },
};

/** A classic face of the bamboo suit. From 2 up, the body has one mark for each stick. */
export function bamboo(rank: Rank): Drawing {
  const index = cornerIndex(ink, rank);
  if (rank === '1') return { ...bird(), index };
  const { length, width, sticks } = ARRANGEMENTS[rank];
  const grooves = `M0 -2.5V${3.3 - length / 2}M0 2.5V${length / 2 - 3.3}`;
  return {
    body: sticks.map(([x, y, colour, angle]) =>
      fill(colour, place(stick(length, width), x, y, angle)),
    ),
    detail: sticks.map(([x, y, , angle]) => stroke(IVORY, place(grooves, x, y, angle), 1.2)),
    index,
  };
}

/** An upright length of bamboo about the origin, swelling at its ends and at its middle joint. */
function stick(length: number, width: number): string {
  const knot = 3;
  const span = (length - 3 * knot) / 2;
  const side = (way: number): string => {
    const swell = `c${way * 1.6} 0 ${way * 1.6} ${way * knot} 0 ${way * knot}`;
    const pinch = -way * width * 0.08;
    const waist = `c${pinch} ${way} ${pinch} ${way * (span - 1)} 0 ${way * span}`;
    return [swell, waist, swell, waist, swell].join('');
  };
  const end = width - 2.4;
  return `M${-end / 2} ${-length / 2}h${end}${side(1)}h${-end}${side(-1)}z`;
}
