// The effects that run from the first screen on, before any game has loaded.
import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Changes } from '@parlour/shared/storage/early';
import {
  EMPTY,
  expand,
  filter,
  fromEvent,
  map,
  merge,
  of,
  startWith,
  switchMap,
  timer,
} from 'rxjs';
import { untilTomorrow } from '../daily/calendar';
import { Dailies, isSpent } from '../daily/dailies';
import { PlayerActions, SaveActions } from '../playthrough.actions';

/**
 * Keeps the date up to date. The device's clock or zone may change while the player is away, and
 * midnight is worth waking for only if there are tries on show.
 */
export const turnTheDay = createEffect(
  (dailies = inject(Dailies), actions$ = inject(Actions), document = inject(DOCUMENT)) => {
    return merge(
      fromEvent(document, 'visibilitychange'),
      fromEvent(window, 'focus'),
      fromEvent(window, 'pageshow'),
      fromEvent(window, 'storage'),
      actions$.pipe(ofType(PlayerActions.arrived, PlayerActions.left)),
    ).pipe(
      startWith(null),
      switchMap(() =>
        of(0).pipe(
          expand(() =>
            Object.values(dailies.readDate().tries).some(isSpent)
              ? timer(untilTomorrow(new Date()))
              : EMPTY,
          ),
        ),
      ),
    );
  },
  { functional: true, dispatch: false },
);

/** Lets go of every game when any tab deletes the player's data, so that none is saved again. */
export const forgetErased = createEffect(
  (changes = inject(Changes)) => {
    return changes.all$.pipe(
      filter(({ kind }) => kind === 'erased'),
      map(() => SaveActions.erased()),
    );
  },
  { functional: true },
);
