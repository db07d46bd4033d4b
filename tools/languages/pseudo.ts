import type { Unit } from './catalogue';

/** What is not words: a placeholder, or the frame of a plural. */
const SYNTAX = /(\{\$[^}]+\}|\{count, plural,|(?:=\d|one|other) \{(?!\$))/;
const GROWTH = 0.4;

/** A made-up language, in which every message is two fifths longer than the English. It is for tests of layout. */
export function pseudoOf(units: readonly Unit[]): Unit[] {
  return units.map((unit) => ({
    ...unit,
    target: unit.source
      .split(SYNTAX)
      .map((part, index) => (index % 2 ? part : lengthened(part)))
      .join(''),
  }));
}

/** Each word grows by repeating its own end, so that it is no easier to wrap than a real one. */
function lengthened(text: string): string {
  return text.replace(
    /\p{L}+/gu,
    (word) => word + word.slice(-Math.ceil(word.length * GROWTH)).toLowerCase(),
  );
}
