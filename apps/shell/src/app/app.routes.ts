import type { Routes } from '@angular/router';
import { CATALOGUE, CURRENT_GAME } from './catalogue';
import { Home } from './home/home';

/** Home, the player's data, and under each game's id that game's own lazily loaded routes. */
export const routes: Routes = [
  { path: '', pathMatch: 'full', title: 'Parlour', component: Home },
  ...CATALOGUE.map((game) => ({
    path: game.id,
    title: `${game.title} · Parlour`,
    providers: [{ provide: CURRENT_GAME, useValue: game }],
    loadChildren: game.loadRoutes,
  })),
  { path: 'data', title: 'Your data · Parlour', loadComponent: () => import('./data/data-page') },
  { path: 'scores', loadChildren: () => import('./scores/latest-routes') },
  { path: '**', redirectTo: '' },
];
