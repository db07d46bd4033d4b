import type { Role } from '@parlour/word-scramble/model';
import type { Piece } from './pieces';

/** What each role is called. */
export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  word: $localize`Word`,
  clue: $localize`Clue`,
  out: $localize`Left out`,
};

/** What comes of a piece: its role, unless a fault keeps it out. */
export function outcomeOf({ role, fault }: Piece): Role {
  return fault === null ? role : 'out';
}
