import { InjectionToken } from '@angular/core';
import { summariseMahjong } from '@parlour/mahjong/wording';
import { summariseChase } from '@parlour/monkey-banana/wording';
import { summariseMatch } from '@parlour/rock-paper-scissors/wording';
import type { GameRules } from '@parlour/shared/rules';
import type { Guide } from '@parlour/shared/ui';
import { summarisePoints, type Wording } from '@parlour/shared/wording';
import { summariseRound } from '@parlour/word-scramble/wording';

/** What is needed to read a game's records away from its own screens. */
export interface Rulebook {
  readonly rules: GameRules;
  readonly guide: Guide;
}

/** What the arcade shows of a game before its code has loaded. */
export interface CatalogueEntry {
  /** The id of the game's rules, which is also its address. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** A colour that is dark enough to carry ivory text. */
  readonly accent: string;
  /** Puts an outcome of the game in a few words, as a top ten shows it. */
  readonly summarise: Wording;
}

/** The one list of the games, in the order of the home screen. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    id: 'penny-pitch',
    title: $localize`Penny Pitch`,
    tagline: $localize`Twenty pennies and a little luck.`,
    accent: '#8f2a1d',
    summarise: summarisePoints,
  },
  {
    id: 'rock-paper-scissors',
    title: $localize`Rock Paper Scissors`,
    tagline: $localize`Face a computer that cannot cheat.`,
    accent: '#27477a',
    summarise: summariseMatch,
  },
  {
    id: 'mahjong',
    title: $localize`Mahjong solitaire`,
    tagline: $localize`Match the free tiles to clear the board.`,
    accent: '#0f4c4a',
    summarise: summariseMahjong,
  },
  {
    id: 'monkey-banana',
    title: $localize`Monkey Banana`,
    tagline: $localize`Ten bananas, or as many as you can.`,
    accent: '#33652b',
    summarise: summariseChase,
  },
  {
    id: 'word-scramble',
    title: $localize`Word Scramble`,
    tagline: $localize`Put the letters right, clock or no clock.`,
    accent: '#5d3566',
    summarise: summariseRound,
  },
];

/** The entry of the game under whose route a screen is shown. */
export const CURRENT_GAME = new InjectionToken<CatalogueEntry>('CURRENT_GAME');

/** The guide of that game. */
export const CURRENT_GUIDE = new InjectionToken<Guide>('CURRENT_GUIDE');
