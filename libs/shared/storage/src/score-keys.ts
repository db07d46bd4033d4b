import type { Table } from '@parlour/shared/rules';

/** Sorts after every number, text and rank, and so after any part of a result's key. */
export const AFTER_ALL = [[]];

/** How the keys of a table begin in an index, or those of one player in an index by player. */
export function keyOf({ game, seeding, category }: Table, player: string | null = null): string[] {
  return [game, seeding, category, ...(player === null ? [] : [player])];
}

/** Every key of an index that begins with these parts. */
export function startingWith(parts: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, AFTER_ALL]);
}
