import { inject, type Type } from '@angular/core';
import type { Routes } from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { provideScores } from '@parlour/scores/controller';
import { ScoresPage } from './scores-page';

/** The screen at `#/<game>/scores`. It lies under the game's route, for its rules and its guide, and shows any `overview` of the game's own. */
export function scoresRoutes(overview?: () => Promise<{ default: Type<unknown> }>): Routes {
  return [
    {
      path: '',
      title: () => $localize`Scores · ${inject(CURRENT_GAME).title}:title: · Parlour`,
      providers: [provideScores()],
      component: ScoresPage,
      children: overview ? [{ path: '', loadComponent: overview }] : [],
    },
  ];
}
