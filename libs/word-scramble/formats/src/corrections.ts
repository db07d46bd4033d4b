import type { Corrections } from '@parlour/word-scramble/model';
import type { Piece } from './pieces';

/** What a player says of some pieces. */
export type Correction = NonNullable<Corrections[string]>;

/** Corrections with one more, made to each of the pieces with these keys. */
export function corrected(
  earlier: Corrections,
  keys: readonly string[],
  correction: Correction,
): Corrections {
  const made = keys.map((key) => [key, { ...earlier[key], ...correction }] as const);
  return { ...earlier, ...Object.fromEntries(made) };
}

/** Corrections that also answer every open question as the reader suggests. */
export function withSuggestions(earlier: Corrections, pieces: readonly Piece[]): Corrections {
  const made = pieces
    .filter(({ question }) => question !== null)
    .map(({ key, role, fault }) => [key, { ...earlier[key], role: fault ? 'out' : role }] as const);
  return { ...earlier, ...Object.fromEntries(made) };
}

/** The corrections whose pieces are still there. Any other might come to lie on different text. */
export function stillUsed(corrections: Corrections, pieces: readonly Piece[]): Corrections {
  const keys = new Set(pieces.flatMap(({ key, whole }) => [key, whole]));
  return Object.fromEntries(Object.entries(corrections).filter(([key]) => keys.has(key)));
}
