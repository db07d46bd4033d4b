import { charactersOf } from '@parlour/shared/rules';

/** One letter of a word, at its `position` from the left. */
export interface Tile {
  /** A tile is the n-th of its letter, which is what lets it be followed through a shuffle. */
  readonly id: string;
  readonly letter: string;
  readonly position: number;
}

/** A tile for each letter, from left to right. */
export function tilesOf(letters: string): Tile[] {
  return charactersOf(letters).map((letter, position, all) => {
    const nth = all.slice(0, position).filter((other) => other === letter).length;
    return { id: `${letter}${nth}`, letter, position };
  });
}

/**
 * The id of a tile for each character of a text, or null where no tile is left for it.
 * Of two tiles with one letter, the earlier in `tiles` goes first.
 */
export function spell(text: string, tiles: readonly Tile[]): (string | null)[] {
  const ids: (string | null)[] = [];
  for (const typed of charactersOf(text.toLowerCase())) {
    ids.push(tiles.find(({ id, letter }) => letter === typed && !ids.includes(id))?.id ?? null);
  }
  return ids;
}
