import type { Difficulty } from '@parlour/mahjong/model';

/** What each difficulty is called. */
export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: $localize`Easy`,
  medium: $localize`Medium`,
  hard: $localize`Hard`,
};
