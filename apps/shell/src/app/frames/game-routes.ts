import { inject, type EnvironmentProviders, type Type } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Settings } from '@parlour/shared/settings';
import { UI_SETTINGS, type Guide } from '@parlour/shared/ui';
import { CURRENT_GUIDE } from './current-guide';

/** A game's three screens. */
export interface Screens {
  readonly startup: Type<unknown>;
  readonly play: Type<unknown>;
  readonly final: Type<unknown>;
}

/** The routes that every game has. A screen with nothing to show leads to startup. */
export function gameRoutes(
  features: EnvironmentProviders[],
  guide: Guide,
  { startup, play, final }: Screens,
): Routes {
  const screens = [
    { path: '', pathMatch: 'full' as const, component: startup },
    { path: 'play', component: play, canActivate: [needs('current')] },
    { path: 'final', component: final, canActivate: [needs('finished')] },
  ].map((screen) => ({ ...screen, canDeactivate: [leave] }));
  const providers = [
    features,
    { provide: CURRENT_GUIDE, useValue: guide },
    { provide: UI_SETTINGS, useExisting: Settings },
  ];
  return [{ path: '', providers, children: [...screens, { path: '**', redirectTo: '' }] }];
}

/** Whatever was still being fetched or dealt for a screen is dropped as it closes. */
function leave(): boolean {
  inject(PlaythroughController).leave();
  return true;
}

function needs(playthrough: 'current' | 'finished'): CanActivateFn {
  return ({ queryParams }) => {
    const controller = inject(PlaythroughController);
    return (
      controller[playthrough]() !== null ||
      inject(Router).createUrlTree([controller.game], { queryParams })
    );
  };
}
