import type { MahjongOptions } from '@parlour/mahjong/model';
import type { Guide } from '@parlour/shared/ui';
import { TIME_TO_CLEAR } from './measure';
import { describeMahjongOptions } from './wording';

/** The rules and keys, as the startup screen and the help give them. */
export const mahjongGuide: Guide<MahjongOptions> = {
  rules: [
    'Clear the board by taking off matching pairs.',
    'A tile is free when nothing lies on it and its left or right side is clear.',
    'Any flower matches any flower, and any season any season.',
    'If no free tiles match, a Classic game is lost. A Relaxed one lets you rewind or shuffle.',
    'Hints, the coach, undo and shuffle are there if you want them. Games without them rank first.',
  ],
  keys: [],
  describe: describeMahjongOptions,
  measure: () => TIME_TO_CLEAR,
};
