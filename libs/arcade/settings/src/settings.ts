import { SHADES_BLOCKED, TABLE, TILE_SET } from '@parlour/mahjong/settings';
import { ARROW_PAD } from '@parlour/monkey-banana/settings';
import { LANGUAGE, MOTION, SHORTCUTS, SOUND, THEME, type Setting } from '@parlour/shared/settings';
import { LOWER_CASE } from '@parlour/word-scramble/settings';

/** The arcade's settings and every game's, in the order in which they are offered. */
export const SETTINGS: readonly Setting[] = [
  LANGUAGE,
  THEME,
  MOTION,
  TILE_SET,
  TABLE,
  SHADES_BLOCKED,
  ARROW_PAD,
  LOWER_CASE,
  SOUND,
  SHORTCUTS,
];
