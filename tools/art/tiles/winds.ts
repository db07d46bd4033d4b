import { CHINESE, glyph } from '../drawing/lettering';
import { fill } from '../drawing/marks';
import { cornerIndex, type Drawing, type Member } from './drawing';
import { DARK } from './palette';

/** Each wind's compass letter and Chinese character. */
export const WINDS = {
  east: { letter: 'E', character: '東' },
  south: { letter: 'S', character: '南' },
  west: { letter: 'W', character: '西' },
  north: { letter: 'N', character: '北' },
} as const;

/** A classic wind: one large character in ink. */
export function wind(direction: Member<'wind'>): Drawing {
  const { letter, character } = WINDS[direction];
  return {
    body: [fill(DARK.ink, glyph(CHINESE, character, { x: 30, y: 45, size: 52, width: 48 }), 1.3)],
    index: cornerIndex(DARK.red, letter),
  };
}
