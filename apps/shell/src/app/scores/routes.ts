import { inject } from '@angular/core';
import type { Routes } from '@angular/router';
import { provideScores } from '@parlour/scores/controller';
import { CURRENT_GAME } from '../catalogue';
import { ScoresPage } from './scores-page';

/** The screen at `#/<game>/scores`. It lies under the game's route, for its rules and its guide. */
export default [
  {
    path: '',
    title: () => `Scores · ${inject(CURRENT_GAME).title} · Parlour`,
    providers: [provideScores()],
    component: ScoresPage,
  },
] satisfies Routes;
