import { inject } from '@angular/core';
import { NavigationEnd, NavigationStart, Router } from '@angular/router';
import { createEffect } from '@ngrx/effects';
import { inBackground } from '@parlour/arcade/safeguards';
import { exhaustMap, filter, mergeMap, of, takeUntil } from 'rxjs';
import { LOADERS } from './games/loaders';

/** Fetches the games while the player reads home. Two come at a time, so a tap waits for few others. */
export const fetchGames = createEffect(
  (router = inject(Router)) => {
    return router.events.pipe(
      filter((event) => event instanceof NavigationEnd && event.urlAfterRedirects === '/'),
      exhaustMap(() =>
        of(...Object.values(LOADERS)).pipe(
          // A game's own route tries again, and tells of a failure.
          mergeMap(({ routes }) => inBackground(routes).catch(() => null), 2),
          takeUntil(router.events.pipe(filter((event) => event instanceof NavigationStart))),
        ),
      ),
    );
  },
  { functional: true, dispatch: false },
);
