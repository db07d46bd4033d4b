import type { Routes } from '@angular/router';
import { CATALOGUE, CURRENT_GAME, hasRooms } from '@parlour/arcade/catalogue';
import { Home } from '@parlour/arcade/home';
import { LOADERS } from './games/loaders';

/** Home, the screens of no one game, and under each game's id that game's own lazily loaded routes. */
export const routes: Routes = [
  { path: '', pathMatch: 'full', title: 'Parlour', component: Home },
  ...CATALOGUE.map((game) => ({
    path: game.id,
    title: `${game.title} · Parlour`,
    providers: [{ provide: CURRENT_GAME, useValue: game }],
    loadChildren: LOADERS[game.id]?.routes,
  })),
  {
    path: 'data',
    title: $localize`Your data · Parlour`,
    loadChildren: () => import('./data-routes'),
  },
  {
    path: 'players',
    title: $localize`Players · Parlour`,
    loadComponent: () => import('@parlour/arcade/household').then((lib) => lib.PlayersPage),
  },
  {
    path: 'calendar',
    title: $localize`Calendar · Parlour`,
    loadComponent: () => import('@parlour/arcade/calendar').then((lib) => lib.CalendarPage),
  },
  { path: 'scores', loadChildren: () => import('./latest-scores-routes') },
  {
    path: '',
    canMatch: [(_, [first]) => ['join', 'room', 'host'].includes(first?.path ?? '') && hasRooms()],
    loadChildren: () => import('@parlour/arcade/rooms').then((lib) => lib.roomRoutes),
  },
  { path: '**', redirectTo: '' },
];
