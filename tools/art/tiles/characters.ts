import { CHINESE, glyph } from '../drawing/lettering';
import { fill } from '../drawing/marks';
import { cornerIndex, type Drawing, type Rank } from './drawing';
import { DARK } from './palette';

/** Tiles write five in its formal form, 伍. */
const NUMERALS = '一二三四伍六七八九';

/** A classic face of the characters suit: a numeral over the red wan, "ten thousand". */
export function characters(rank: Rank): Drawing {
  const numeral = NUMERALS.charAt(Number(rank) - 1);
  // The outlines are fattened, or the typeface's hairlines would vanish on a small tile.
  return {
    body: [
      fill(DARK.ink, glyph(CHINESE, numeral, { x: 31.5, y: 27, size: 26, width: 33 }), 1.2),
      fill(DARK.red, glyph(CHINESE, '萬', { x: 30.5, y: 59, size: 33, width: 40 }), 0.7),
    ],
    index: cornerIndex(DARK.ink, rank),
  };
}
