import { LAYOUT_LIMITS } from '@parlour/mahjong/model';
import { checkSeed } from '@parlour/shared/wording';
import { InvalidArgumentError } from 'commander';

/** Reads the value of `--seed`. */
export function toSeed(text: string): number {
  const seed = checkSeed(text);
  if (!seed.ok) throw new InvalidArgumentError(seed.reason);
  return seed.value;
}

/** Reads a count of games. */
export function toGames(text: string): number {
  if (/^\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('A count of games is a whole number from 1 to 999999999.');
}

/** Reads a time in milliseconds, which may have a fraction. */
export function toBudget(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('A budget is a number of milliseconds, such as 500.');
}

/** Reads a count of tiles. */
export function toTiles(text: string): number {
  const [tiles, most] = [Number(text), LAYOUT_LIMITS.tiles];
  if (/^\d+$/.test(text) && tiles > 0 && tiles <= most && tiles % 2 === 0) return tiles;
  throw new InvalidArgumentError(`A count of tiles is an even number from 2 to ${most}.`);
}
