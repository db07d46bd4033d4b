import type { MahjongOptions, MahjongState } from '@parlour/mahjong/model';
import type { Guide } from '@parlour/shared/ui';
import { TIME_TO_CLEAR } from './measure';
import { narrate } from './replay/narrate';
import { describeMahjongOptions } from './wording';

/** The rules and keys, as the startup screen and the help give them. */
export const mahjongGuide: Guide<MahjongOptions, MahjongState> = {
  rules: [
    $localize`Clear the board by taking off matching pairs.`,
    $localize`A tile is free when nothing lies on it and its left or right side is clear.`,
    $localize`Any flower matches any flower, and any season any season.`,
    $localize`If no free tiles match, a Classic game is lost. A Relaxed one lets you rewind or shuffle.`,
    $localize`Hints, the coach, undo and shuffle are there if you want them. A win without them comes first.`,
  ],
  keys: [
    { keys: ['←', '↑', '→', '↓'], action: $localize`Move between free tiles` },
    { keys: ['Page Up', 'Page Down'], action: $localize`Go through the free tiles in order` },
    { keys: ['Enter', 'Space'], action: $localize`Select a tile, or take its pair` },
    { keys: ['Esc'], action: $localize`Let the tile go` },
    { keys: ['F'], action: $localize`Find a match` },
    { keys: ['L'], action: $localize`List the free tiles, for a screen reader` },
    { keys: ['H'], action: $localize`Hint` },
    { keys: ['U'], action: $localize`Undo` },
    { keys: ['R'], action: $localize`Redo` },
    { keys: ['S'], action: $localize`Shuffle` },
    { keys: ['C'], action: $localize`Turn the coach on or off` },
    { keys: ['W'], action: $localize`Rewind a lost game` },
    { keys: ['+', '-'], action: $localize`Zoom in or out` },
    { keys: ['0'], action: $localize`Show the whole board` },
    { keys: ['Shift + arrow'], action: $localize`Move a zoomed board` },
  ],
  touch: [
    $localize`Tap a free tile, then tap one that matches.`,
    $localize`Tap a tile again to let it go.`,
    $localize`Pinch to zoom, and drag to move the board.`,
  ],
  describe: describeMahjongOptions,
  narrate,
  measure: () => TIME_TO_CLEAR,
};
