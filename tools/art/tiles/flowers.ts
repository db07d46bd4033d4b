import { fill, stroke } from '../drawing/marks';
import { around, circle, leaf, place, scallop } from '../drawing/shapes';
import { CORNER, type Drawing, type Member } from './drawing';
import { placeMotif, type Motif } from './motif';
import { DARK, IVORY, LIGHT } from './palette';

const { red, green, blue, plum, bark } = DARK;

/** Five round petals that reach one unit from the origin. */
const BLOSSOM = around(5, circle(0, -0.6, 0.4)) + circle(0, 0, 0.5);

/** The picture on each flower tile. */
export const FLOWERS: Record<Member<'flower'>, Motif> = {
  plum: {
    body: [
      stroke(bark, 'M-7 22L-1 14L1 4M-1 14L10 10M0 -6L7 -17M-3 16L-12 11', 2.4),
      fill(
        red,
        place(BLOSSOM, -3, -5, -10, 13) +
          place(BLOSSOM, 12, 9, 20, 6.5) +
          circle(7.5, -19, 3.2) +
          circle(-13, 10.5, 3),
      ),
    ],
    detail: [
      stroke(IVORY, place(around(5, 'M0 -4V-7.5'), -3, -5, -10), 1.2),
      fill(LIGHT.gold, circle(-3, -5, 2.6) + circle(12, 9, 1.8)),
    ],
  },
  orchid: {
    body: [
      fill(green, 'M0 23Q-4 10 -18 7Q-13 18 0 23zM0 23Q14 18 18 5Q5 10 0 23z'),
      stroke(green, 'M0 22Q-2 12 0 2', 1.8),
      fill(blue, [0, 132, -132].map((angle) => leaf(0, -7, angle, 17, 7)).join('')),
      fill(
        plum,
        [68, -68].map((angle) => leaf(0, -7, angle, 18, 12)).join('') + leaf(0, -7, 180, 12, 8),
      ),
    ],
    detail: [fill(LIGHT.gold, circle(0, -7, 3))],
  },
  chrysanthemum: {
    body: [
      stroke(green, 'M0 8V23', 2),
      fill(green, leaf(0, 21, 62, 16, 7) + leaf(0, 21, -62, 16, 7)),
      fill(LIGHT.amber, place(around(14, 'M0 -3L-2.6 -13.5C-3 -18 3 -18 2.6 -13.5z'), 0, -6)),
    ],
    detail: [fill(bark, circle(0, -6, 4.2))],
  },
  bamboo: {
    body: [
      stroke(green, 'M-7 20L-6.5 10M-6.2 4.5L-5.6 -5M-5.2 -10.5L-4 -20', 4.6),
      fill(
        green,
        [
          leaf(-3, -8, 42, 19, 6),
          leaf(-3, -8, 80, 22, 6.5),
          leaf(-4, 7, 72, 22, 6.5),
          leaf(-4, 7, 118, 20, 6.5),
          leaf(-8, 7, -42, 16, 5.5),
        ].join(''),
      ),
    ],
    detail: [],
  },
};

/** A classic flower. All four share a scalloped oval and a blossom for an index, as all match. */
export function flower(name: Member<'flower'>): Drawing {
  const oval = scallop(30, 44.5, 49, 61, 16);
  return {
    ground: [fill(LIGHT.blush, oval), stroke(plum, oval, 1.6)],
    ...placeMotif(FLOWERS[name], 30, 44.5),
    index: [
      fill(plum, place(BLOSSOM, CORNER.x, CORNER.y, 0, 5.5)),
      fill(IVORY, circle(CORNER.x, CORNER.y, 1.5)),
    ],
  };
}
