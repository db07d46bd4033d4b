import { drawAt, itemAt } from '@parlour/shared/rules';
import type { Throw, Variant } from '../startup/variant';

/**
 * The computer's throw for a turn, uniform among the variant's throws.
 * It cannot cheat: nothing that the player picks is ever handed to this function.
 */
export function drawComputerThrow({ throws }: Variant, seed: number, turn: number): Throw {
  return itemAt(throws, drawAt(seed, turn, throws.length));
}
