import { DOCUMENT, inject } from '@angular/core';
import { Router } from '@angular/router';
import { SwUpdate } from '@angular/service-worker';
import { createEffect } from '@ngrx/effects';
import { betweenGames, ReloadOffer, type ReloadReason } from '@parlour/arcade/notices';
import { EMPTY, exhaustMap, filter, fromEvent, map, merge, startWith, switchMap, tap } from 'rxjs';

/**
 * The worker learns which version a tab runs from that tab's first request. A first visit was
 * loaded without it, and so must make one before a later version arrives and is taken for its own.
 */
export const declareVersion = createEffect(
  () => {
    return fromEvent(navigator.serviceWorker, 'controllerchange').pipe(
      switchMap(() => fetch('manifest.webmanifest').catch(() => null)),
    );
  },
  { functional: true, dispatch: false },
);

/** Asks the server for news on leaving a game, and on coming back to the tab or the network. */
export const checkBetweenGames = createEffect(
  (updates = inject(SwUpdate), router = inject(Router), document = inject(DOCUMENT)) => {
    const occasions$ = merge(fromEvent(document, 'visibilitychange'), fromEvent(window, 'online'));
    return betweenGames(router).pipe(
      switchMap((isBetween) => (isBetween ? occasions$.pipe(startWith(null)) : EMPTY)),
      filter(() => !document.hidden),
      exhaustMap(() => updates.checkForUpdate().catch(() => false)),
    );
  },
  { functional: true, dispatch: false },
);

/** Only a reload changes version: switching under a running tab would lose it its lazy chunks. */
export const offerReload = createEffect(
  (updates = inject(SwUpdate), offer = inject(ReloadOffer)) => {
    return merge(
      updates.versionUpdates.pipe(
        filter(({ type }) => type === 'VERSION_READY'),
        map((): ReloadReason => 'update'),
      ),
      updates.unrecoverable.pipe(map((): ReloadReason => 'repair')),
    ).pipe(
      tap((reason) => {
        offer.reason.set(reason);
      }),
    );
  },
  { functional: true, dispatch: false },
);
