import { glyph, LEGIBLE } from './lettering';

it.each(['萬', ''])('"%s", which the font lacks, is an error and not an empty box', (character) => {
  expect(() => glyph(LEGIBLE, character, { x: 0, y: 0, size: 10 })).toThrow(
    `no glyph for "${character}"`,
  );
});
