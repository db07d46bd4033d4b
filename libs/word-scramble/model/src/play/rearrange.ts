import type { Dice } from '@parlour/shared/rules';
import { UnscramblableWordError } from '../exception/unscramblable-word-error';
import type { Scrambler } from '../scrambler';
import type { Puzzle } from '../startup/setup';

/** Another scramble than the one `shown`, or the same if there is no other. It is not a move. */
export function rearrange(scrambler: Scrambler, puzzle: Puzzle, shown: string, roll: Dice): string {
  try {
    return scrambler.scramble([...puzzle.accepted, shown], roll);
  } catch (error) {
    if (error instanceof UnscramblableWordError) return shown;
    throw error;
  }
}
