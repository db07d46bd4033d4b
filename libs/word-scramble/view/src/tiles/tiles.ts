import { capitalsOf, lettersOf, spellingOf } from '@parlour/word-scramble/model';

/** One letter of a word, at its `position` among the letters. */
export interface Tile {
  /** A tile is the n-th of its letter, which is what lets it be followed through a shuffle. */
  readonly id: string;
  readonly letter: string;
  /** The letter as it is printed. */
  readonly face: string;
  readonly position: number;
}

/** A tile for each letter, in the order in which they are read. */
export function tilesOf(word: string): Tile[] {
  return lettersOf(word).map((letter, position, all) => {
    const nth = all.slice(0, position).filter((other) => other === letter).length;
    return { id: `${letter}${nth}`, letter, face: capitalsOf(letter), position };
  });
}

/**
 * The id of a tile for each letter, or null where no tile is left for it. The very letter goes
 * before one that only counts as it, and of two alike, the earlier in `tiles` goes first.
 */
export function spell(letters: readonly string[], tiles: readonly Tile[]): (string | null)[] {
  const ids: (string | null)[] = [];
  for (const typed of letters) {
    const free = tiles.filter(({ id }) => !ids.includes(id));
    const tile =
      free.find(({ face }) => face === capitalsOf(typed)) ??
      free.find(({ letter }) => spellingOf(letter) === spellingOf(typed));
    ids.push(tile?.id ?? null);
  }
  return ids;
}

/** The letters typed for a list's word, one for each tile: "ss" may stand for its ß, and i for its İ. */
export function typedLetters(text: string, word: string): string[] {
  const sharp = word.includes('ß') && !word.includes('SS') ? text.replace(/ss/gi, 'ß') : text;
  return lettersOf(word.includes('İ') ? sharp.replaceAll('i', 'İ') : sharp);
}
