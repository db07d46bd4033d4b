import { fill, stroke } from '../drawing/marks';
import { circle, leaf } from '../drawing/shapes';
import type { Drawing } from './drawing';
import { DARK, IVORY, LIGHT } from './palette';

const { red, green, blue } = DARK;

/** The crested, long-tailed bird on a cane that stands for the 1 of bamboo. */
export function bird(): Drawing {
  const crest = [-80, -48, -16].map((angle) => leaf(38, 14.5, angle, 11, 3.6)).join('');
  const beak = 'M45 15.5L54.5 19L45 22z';
  const middlePlume = 'M27 47C25 60 18 71 7 76C8 64 15 54 24 46z';
  const outerPlumes =
    'M24 45C18 54 12 61 4 63C7 54 14 48 24 45zM29 48C30 59 27 70 19 76C19 66 25 59 27 48z';
  const legs = 'M36 49L38 59M42 47L44 59';
  const cane = 'M32 60.5h7M43 60.5h11';
  const trunk =
    'M46 18C46 25 51 28 50 36C49 46 40 52 22 51C22 42 28 34 32 28C35 24 32 20 34 16C36 11 45 11 46 18z';
  const breast = 'M46.4 24C54 34 50 48 33 50.6C43 44 46 35 42 27z';
  const wing = 'M37 28C47 33 40 47 15 48C22 41 27 28 37 28z';
  return {
    ground: [
      fill(blue, outerPlumes),
      fill(red, crest + beak + middlePlume),
      stroke(red, legs, 1.6),
      stroke(green, cane, 3.4),
      fill(green, leaf(47, 62, 160, 14, 5) + leaf(46, 62, 212, 15, 5)),
    ],
    body: [fill(green, trunk), fill(LIGHT.gold, breast), fill(blue, wing)],
    detail: [
      stroke(IVORY, 'M37 33Q35 41 24 44.5M33 33.5Q31 38 26.5 40.5M20 56Q15 62 12 69', 1),
      fill(IVORY, circle(41, 17.5, 2.3)),
      fill(DARK.ink, circle(41.3, 17.5, 1.2)),
    ],
  };
}
