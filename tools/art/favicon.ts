import { DISPLAY, glyph } from './drawing/lettering';
import { fill, stroke, toElements } from './drawing/marks';
import { circle, panel } from './drawing/shapes';

const TEAL = '#0f4c4a';
const BRASS = '#e8b84e';
const DARK_BRASS = '#b07f22';

/** A whole SVG file: a brass penny marked P, on teal. */
export function favicon(): string {
  const penny = toElements([
    fill(TEAL, panel(32, 32, 64, 64, 14)),
    fill(BRASS, circle(32, 32, 27)),
    stroke(DARK_BRASS, circle(32, 32, 23), 1.6),
  ]);
  const letter = toElements([fill(TEAL, glyph(DISPLAY, 'P', { x: 33, y: 32.5, size: 41 }))]);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${penny}${letter}</svg>\n`;
}
