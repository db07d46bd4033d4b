import { fill, stroke } from '../drawing/marks';
import { around, circle, mirrored, panel, place } from '../drawing/shapes';
import { CORNER, type Drawing, type Member } from './drawing';
import { placeMotif, type Motif } from './motif';
import { DARK, IVORY, LIGHT } from './palette';

const SKY = DARK.blue;

/** The picture on each season tile: a seedling, the sun, a maple leaf and a snowflake. */
export const SEASONS: Record<Member<'season'>, Motif> = {
  spring: {
    body: [
      fill(
        LIGHT.lime,
        'M1 -1C-1 -12 6 -18 17 -18C18 -7 11 0 1 -1zM-1 5C-11 6 -17 0 -17 -10C-7 -10 0 -5 -1 5z',
      ),
      stroke(LIGHT.lime, 'M0 16Q-1 4 2 -2M0 8L-2 4M-10 17Q0 13 10 17', 2.6),
    ],
    detail: [stroke(SKY, 'M4 -4L11 -12M-4 2L-11 -5', 1.2)],
  },
  summer: {
    body: [fill(LIGHT.gold, circle(0, 0, 9.5) + around(12, 'M-2.4 -11.5L0 -18.5L2.4 -11.5z'))],
    detail: [],
  },
  autumn: {
    body: [
      fill(
        LIGHT.flame,
        mirrored(
          'M0 -19L3.5 -12L7 -13.5L5.5 -3L11 -8.5L12 -5L17.5 -6L15.5 1L17.5 3L9 9L10 13L0 11z',
        ),
        0.6,
      ),
      stroke(LIGHT.flame, 'M0 10Q0 16 2 19', 2.2),
    ],
    detail: [stroke(SKY, 'M0 8V-9' + mirrored('M0 7L10 0'), 1.2)],
  },
  winter: {
    body: [stroke(IVORY, around(6, 'M0 0V-18M-4.5 -14.5L0 -10L4.5 -14.5'), 2.2)],
    detail: [],
  },
};

/** A classic season. All four share a square window and a diamond for an index, as all match. */
export function season(name: Member<'season'>): Drawing {
  return {
    ground: [
      fill(SKY, panel(30, 46.5, 50, 57, 3)),
      stroke(LIGHT.gold, panel(30, 46.5, 45, 52, 1), 0.8),
    ],
    ...placeMotif(SEASONS[name], 30, 46.5),
    index: [fill(SKY, place('M0 -5.5L4.5 0L0 5.5L-4.5 0z', CORNER.x, CORNER.y))],
  };
}
