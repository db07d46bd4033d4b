import { glyph, LEGIBLE } from '../drawing/lettering';
import { fill, stroke, type Mark } from '../drawing/marks';
import { circle, panel, place, scallop } from '../drawing/shapes';
import { DRAGONS } from './dragons';
import type { Drawing, TileSet } from './drawing';
import { FLOWERS } from './flowers';
import { placeMotif, stencil, type Motif } from './motif';
import { DARK, IVORY } from './palette';
import { SEASONS } from './seasons';
import { WINDS } from './winds';

const { red, green, blue, plum, ink } = DARK;

// The emblems differ in outline, so that they can be told apart blurred and without colour.
const COIN = fill(blue, circle(30, 65.5, 11));
const SEGMENT = 'M-10.5 -6.5C-7 -3 7 -3 10.5 -6.5V6.5C7 3 -7 3 -10.5 6.5z';
const CANE = fill(green, [17.6, 42.4].map((x) => place(SEGMENT, x, 65.5)).join(''), 1.5);
const WAN = stroke(red, 'M16 57H44M27 57Q27 70 17 75M27 65H40Q40 75 34 75', 4.6);
const ARROW = 'M0 -11.5L12 2H4.5V11.5H-4.5V2H-12z';
const BEARINGS = { north: 0, east: 90, south: 180, west: 270 } as const;
const SPINES = 'M6 75L14 57L22 70L30 57L38 70L46 57L54 75z';

/**
 * Faces for low vision: a very large numeral or letter over one bold emblem. Flowers and seasons
 * match by family, so there the family's shape fills the tile.
 */
export const LARGE_PRINT: TileSet = {
  dots: (rank) => lettered(rank, COIN),
  bamboo: (rank) => lettered(rank, CANE),
  characters: (rank) => lettered(rank, WAN),
  wind: (direction) =>
    lettered(WINDS[direction].letter, fill(ink, place(ARROW, 30, 65.5, BEARINGS[direction]))),
  dragon: (name) => lettered(DRAGONS[name].letter, fill(DRAGONS[name].colour, SPINES, 1.5)),
  flower: (name) => badge(fill(plum, scallop(30, 40, 54, 72, 12)), FLOWERS[name], 1.05),
  season: (name) => badge(fill(blue, panel(30, 40, 52, 70, 2)), SEASONS[name], 1.25),
};

function lettered(character: string, emblem: Mark): Drawing {
  const width = character === 'W' ? 55 : 70;
  const outline = glyph(LEGIBLE, character, { x: 30, y: 28, size: 64, width });
  return { body: [fill(emblem.colour, outline, 1), emblem] };
}

function badge(ground: Mark, motif: Motif, scale: number): Drawing {
  return { ground: [ground], ...placeMotif(stencil(motif, IVORY, ground.colour), 30, 40, scale) };
}
