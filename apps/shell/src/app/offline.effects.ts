import { DOCUMENT, EnvironmentInjector, inject, isDevMode } from '@angular/core';
import { NavigationEnd, Router } from '@angular/router';
import { createEffect } from '@ngrx/effects';
import { inBackground } from '@parlour/arcade/safeguards';
import {
  catchError,
  debounceTime,
  EMPTY,
  filter,
  Observable,
  startWith,
  switchMap,
  take,
} from 'rxjs';

/** The first screen is taken to have its art and words once nothing has arrived for this long. */
const QUIET_MS = 1000;

/** Emits each time that the page finishes fetching something. */
const arrivals$ = new Observable<null>((subscriber) => {
  const observer = new PerformanceObserver(() => {
    subscriber.next(null);
  });
  observer.observe({ type: 'resource' });
  return () => {
    observer.disconnect();
  };
});

/** Once the first screen is up, fetches the code that keeps the arcade for use offline. */
export const prepareForOffline = createEffect(
  (router = inject(Router), document = inject(DOCUMENT), app = inject(EnvironmentInjector)) => {
    return router.events.pipe(
      filter((event) => event instanceof NavigationEnd),
      take(1),
      // Plain HTTP has no service workers, and a development build has no worker to register.
      filter(() => 'serviceWorker' in navigator && !isDevMode()),
      switchMap(() => arrivals$.pipe(startWith(null), debounceTime(QUIET_MS), take(1))),
      switchMap(() => document.fonts.ready),
      switchMap(() => inBackground(() => import('@parlour/arcade/offline'))),
      switchMap(({ startServiceWorker }) => startServiceWorker(app)),
      // Blocked storage or a lost connection costs only offline play. The next visit tries again.
      catchError(() => EMPTY),
    );
  },
  { functional: true, dispatch: false },
);
