/** The value of a pairing that the search has ruled out. */
export const BARRED = 0;
/** The value of a pairing that is not yet settled. */
export const OPEN = 1;
/** The value of a pairing that the search is playing. */
export const CHOSEN = 2;

/** A claim about a pairing: `2 * pairing` that it is chosen, and one more that it is barred. */
export type Literal = number;

/** Claims of which at least one is true in every winning line. */
export type Clause = Literal[];

/** The claim that a pairing is played. */
export function chosen(pairing: number): Literal {
  return pairing * 2;
}

/** The opposite claim. */
export function not(literal: Literal): Literal {
  return literal ^ 1;
}

/** The pairing that a claim is about. */
export function pairingOf(literal: Literal): number {
  return literal >> 1;
}
