import { InjectionToken } from '@angular/core';
import type { Routes } from '@angular/router';

/** What the shell knows of a game before its code has loaded. */
export interface CatalogueEntry {
  /** The id of the game's rules, which is also its address. */
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** A colour that is dark enough to carry ivory text. */
  readonly accent: string;
  readonly loadRoutes: () => Promise<{ default: Routes }>;
}

/** The games, in the order in which the home screen lists them. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    id: 'penny-pitch',
    title: 'Penny Pitch',
    tagline: 'Twenty pennies and a little luck.',
    accent: '#8f2a1d',
    loadRoutes: () => import('./games/penny-pitch/routes'),
  },
  {
    id: 'rock-paper-scissors',
    title: 'Rock Paper Scissors',
    tagline: 'Face a computer that cannot cheat.',
    accent: '#27477a',
    loadRoutes: () => import('./games/rock-paper-scissors/routes'),
  },
  {
    id: 'mahjong',
    title: 'Mahjong solitaire',
    tagline: 'Match the free tiles to clear the board.',
    accent: '#0f4c4a',
    loadRoutes: () => import('./games/mahjong/routes'),
  },
  {
    id: 'monkey-banana',
    title: 'Monkey Banana',
    tagline: 'Ten bananas, or as many as you can.',
    accent: '#33652b',
    loadRoutes: () => import('./games/monkey-banana/routes'),
  },
  {
    id: 'word-scramble',
    title: 'Word Scramble',
    tagline: 'Put the letters right, clock or no clock.',
    accent: '#5d3566',
    loadRoutes: () => import('./games/word-scramble/routes'),
  },
];

/** The entry of the game under whose route a screen is shown. */
export const CURRENT_GAME = new InjectionToken<CatalogueEntry>('CURRENT_GAME');
