import type { EnvironmentProviders, Type } from '@angular/core';
import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { CURRENT_GUIDE, hasRooms } from '@parlour/arcade/catalogue';
import {
  checkLink,
  DailyPage,
  frameEffects,
  leave,
  needs,
  openChosen,
  restoreGame,
} from '@parlour/arcade/frames';
import { UI_SETTINGS } from '@parlour/shared/controls';
import { Settings } from '@parlour/shared/settings';
import type { ClassReport, Experiment, Guide } from '@parlour/shared/ui';
import { fetchAtFirstMove } from './fetch.effects';

/** A game's three screens, and the one on which it is replayed. */
export interface Screens {
  readonly startup: Type<unknown>;
  readonly play: Type<unknown>;
  readonly final: () => Promise<{ default: Type<unknown> }>;
  readonly replay: () => Promise<{ default: Routes }>;
  /** Screens that open in the startup screen's own outlet. */
  readonly overStartup?: Routes;
  /** What the game adds to its Scores screen, if anything. */
  readonly overview?: () => Promise<{ default: Type<unknown> }>;
  /** What the game adds to a room's report, if anything. */
  readonly report?: () => Promise<{ classReport: ClassReport }>;
  /** What can be tried in the game's probability lab, if it has one. */
  readonly lab?: () => Promise<{ experiments: readonly Experiment[] }>;
}

/** The routes that every game has, and any that are its `own`. */
export function gameRoutes(
  features: EnvironmentProviders[],
  guide: Guide,
  { startup, play, final, replay, overStartup = [], overview, report, lab }: Screens,
  own: Routes = [],
): Routes {
  const screens = [
    {
      path: '',
      component: startup,
      children: overStartup,
      canActivate: [checkLink],
      runGuardsAndResolvers: 'paramsOrQueryParamsChange' as const,
    },
    { path: 'daily', component: DailyPage },
    { path: 'play', component: play, canActivate: [openChosen, needs('current')] },
    { path: 'final', loadComponent: final, canActivate: [needs('finished')] },
  ].map((screen) => ({ ...screen, canDeactivate: [leave] }));
  const providers = [
    features,
    provideEffects({ ...frameEffects, fetchFinal: fetchAtFirstMove(final) }),
    { provide: CURRENT_GUIDE, useValue: guide },
    { provide: UI_SETTINGS, useExisting: Settings },
  ];
  return [
    {
      path: '',
      providers,
      canActivate: [restoreGame],
      children: [
        ...screens,
        ...own,
        { path: 'replay', loadChildren: replay },
        {
          path: 'challenge',
          loadChildren: () =>
            import('@parlour/arcade/challenge').then((lib) => lib.challengeRoutes),
        },
        {
          path: 'scores',
          loadChildren: () =>
            import('@parlour/arcade/scores').then((lib) => lib.scoresRoutes(overview)),
        },
        {
          path: 'room',
          canMatch: [hasRooms],
          loadChildren: () =>
            import('@parlour/arcade/rooms').then((lib) => lib.gameRoomRoutes(play, report)),
        },
        ...(lab
          ? [
              {
                path: 'lab',
                loadChildren: async () => {
                  const [{ labRoutes }, { experiments }] = await Promise.all([
                    import('@parlour/arcade/lab'),
                    lab(),
                  ]);
                  return labRoutes(experiments);
                },
              },
            ]
          : []),
        { path: '**', redirectTo: '' },
      ],
    },
  ];
}
