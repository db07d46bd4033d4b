import { inject, type EnvironmentProviders, type Type } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { PlaythroughController } from '@parlour/shared/playthrough';

/** A game's three screens. */
export interface Screens {
  readonly startup: Type<unknown>;
  readonly play: Type<unknown>;
  readonly final: Type<unknown>;
}

/** The routes that every game has. A screen with nothing to show leads to startup. */
export function gameRoutes(
  providers: EnvironmentProviders[],
  { startup, play, final }: Screens,
): Routes {
  const children = [
    { path: '', pathMatch: 'full' as const, component: startup },
    { path: 'play', component: play, canActivate: [needs('current')] },
    { path: 'final', component: final, canActivate: [needs('finished')] },
    { path: '**', redirectTo: '' },
  ];
  return [{ path: '', providers, children }];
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
