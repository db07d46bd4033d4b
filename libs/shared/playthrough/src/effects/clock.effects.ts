import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { EMPTY, filter, fromEvent, map, merge, mergeMap, switchMap, timer } from 'rxjs';
import { Clock } from '../clock';
import { GameRegistry } from '../game-registry';
import { ClockActions, DealerActions, PlayerActions } from '../playthrough.actions';

/**
 * A tick carries the moment at which it was due, so that what follows from it keeps an even pace
 * on a slow device. After a stall it lags by no more than this, so nothing has to catch up.
 */
const MAX_LAG = 50;

/** The one game clock. It sleeps until the next displayed second or the next deadline. */
export const tick = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), clock = inject(Clock)) => {
    return registry.games$.pipe(
      mergeMap(({ game, selectNextTick }) =>
        store.select(selectNextTick).pipe(
          switchMap((due) =>
            due === null ? EMPTY : timer(due - clock.now()).pipe(map(() => due)),
          ),
          map((due) =>
            ClockActions.ticked({ game: game.rules.id, now: Math.max(due, clock.now() - MAX_LAG) }),
          ),
        ),
      ),
    );
  },
  { functional: true },
);

/** Pauses when the tab is hidden, also for a game that finishes loading in a hidden tab. */
export const pauseWhenHidden = createEffect(
  (actions$ = inject(Actions), document = inject(DOCUMENT), clock = inject(Clock)) => {
    return merge(
      fromEvent(document, 'visibilitychange'),
      actions$.pipe(ofType(DealerActions.dealt)),
    ).pipe(
      filter(() => document.hidden),
      map(() => PlayerActions.interrupted({ now: clock.now() })),
    );
  },
  { functional: true },
);
