import type { Dice } from '@parlour/shared/rules';
import { UnscramblableWordError } from '../exception/unscramblable-word-error';
import type { Scrambler } from '../scrambler';
import type { Puzzle } from '../startup/setup';
import type { Anagrams } from '../word-list';

/** Another scramble than the one `shown`, or the same if there is no other. It is not a move. */
export function rearrange(scrambler: Scrambler, puzzle: Puzzle, shown: string, roll: Dice): string {
  return scrambleOr(shown, scrambler, [...puzzle.accepted, shown], roll);
}

/** A scramble that is none of the `anagrams`, or the `fallback` if none is found. */
export function scrambleOr<Fallback>(
  fallback: Fallback,
  scrambler: Scrambler,
  anagrams: Anagrams,
  roll: Dice,
): string | Fallback {
  try {
    return scrambler.scramble(anagrams, roll);
  } catch (error) {
    if (error instanceof UnscramblableWordError) return fallback;
    throw error;
  }
}
