import { CHINESE, glyph } from '../drawing/lettering';
import { fill, stroke, type Mark } from '../drawing/marks';
import { mirrored, panel, place } from '../drawing/shapes';
import { cornerIndex, type Drawing, type Member } from './drawing';
import { DARK } from './palette';

/** Each dragon's letter and colour. White is B, for blank and for bai, because W is the west wind. */
export const DRAGONS = {
  red: { letter: 'R', colour: DARK.red },
  green: { letter: 'G', colour: DARK.green },
  white: { letter: 'B', colour: DARK.blue },
} as const;

/** A classic dragon: a character for the red and the green, an empty frame for the white. */
export function dragon(name: Member<'dragon'>): Drawing {
  const { letter, colour } = DRAGONS[name];
  const character = name === 'red' ? '中' : '發';
  const setting = { x: 30, y: 45, size: name === 'red' ? 60 : 52, width: 50 };
  return {
    body:
      name === 'white'
        ? frame(colour)
        : [fill(colour, glyph(CHINESE, character, setting), name === 'red' ? 2 : 1)],
    index: cornerIndex(colour, letter),
  };
}

function frame(colour: string): Mark[] {
  const notchedHalf = mirrored('M0 -20H8.5a5 5 0 0 0 5 5V0');
  return [
    stroke(colour, panel(30, 46.5, 38, 51, 3), 4),
    stroke(colour, place(notchedHalf, 30, 46.5) + place(notchedHalf, 30, 46.5, 180), 1.6),
  ];
}
