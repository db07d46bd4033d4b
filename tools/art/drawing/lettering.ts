import { openSync, type Font } from 'fontkit';
import svgpath from 'svgpath';

/** Noto Serif TC, for Chinese characters. */
export const CHINESE = openFont('noto-serif-tc', 'chinese-traditional-700');

/** Atkinson Hyperlegible Next, for letters and digits that must be read at a glance. */
export const LEGIBLE = openFont('atkinson-hyperlegible-next', 'latin-700');

/** Fraunces, the face of the app's titles. */
export const DISPLAY = openFont('fraunces', 'latin-900');

/** Where a glyph's centre goes, and how large it is drawn. */
export interface Setting {
  readonly x: number;
  readonly y: number;
  /** The height of the font's em. */
  readonly size: number;
  /** The width of the em, where the glyph is to be stretched or squeezed. */
  readonly width?: number;
}

/** The outline of one character as path data, centred on its ink. Throws if the font lacks it. */
export function glyph(
  font: Font,
  character: string,
  { x, y, size, width = size }: Setting,
): string {
  const codePoint = character.codePointAt(0);
  if (codePoint === undefined || !font.hasGlyphForCodePoint(codePoint)) {
    throw new Error(`${font.familyName} has no glyph for "${character}".`);
  }
  const { path } = font.glyphForCodePoint(codePoint);
  const { minX, maxX, minY, maxY } = path.bbox;
  return svgpath(path.toSVG())
    .translate(-(minX + maxX) / 2, -(minY + maxY) / 2)
    .scale(width / font.unitsPerEm, -size / font.unitsPerEm)
    .translate(x, y)
    .toString();
}

function openFont(family: string, cut: string): Font {
  const file = require.resolve(`@fontsource/${family}/files/${family}-${cut}-normal.woff`);
  const font = openSync(file);
  if ('fonts' in font) throw new Error(`${file} holds a collection, not one font.`);
  return font;
}
