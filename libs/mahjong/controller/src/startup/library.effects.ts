import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import type { Action } from '@ngrx/store';
import { LayoutDao, LayoutFiles } from '@parlour/mahjong/data';
import { mahjongRules } from '@parlour/mahjong/model';
import { messageOf } from '@parlour/shared/playthrough';
import { ScoreDao } from '@parlour/shared/storage';
import {
  catchError,
  concatMap,
  forkJoin,
  from,
  ignoreElements,
  map,
  of,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { LibraryActions, PickerActions } from './library.actions';

/** Fetches the player's layouts and best times whenever the picker is shown. */
export const loadLibrary = createEffect(
  (actions$ = inject(Actions), layouts = inject(LayoutDao), scores = inject(ScoreDao)) => {
    return actions$.pipe(
      ofType(PickerActions.shown),
      switchMap(() =>
        forkJoin({
          layouts: layouts.all(),
          best: scores.bestByCategory(mahjongRules.id, ({ result }) => result === 'win'),
        }).pipe(
          map((library) => LibraryActions.loaded(library)),
          catchError(reportFailure),
        ),
      ),
    );
  },
  { functional: true },
);

/** Keeps the stored library in step with what the player opens and removes. */
export const saveLibrary = createEffect(
  (actions$ = inject(Actions), layouts = inject(LayoutDao)) => {
    return actions$.pipe(
      ofType(PickerActions.filesOpened, PickerActions.removed),
      concatMap((action) =>
        from(
          'opened' in action ? layouts.add(action.opened.layouts) : layouts.remove(action.key),
        ).pipe(ignoreElements(), catchError(reportFailure)),
      ),
    );
  },
  { functional: true },
);

/** Downloads a layout as a file that other programs can open. */
export const exportLayout = createEffect(
  (actions$ = inject(Actions), files = inject(LayoutFiles)) => {
    return actions$.pipe(
      ofType(PickerActions.exported),
      tap(({ layout }) => {
        files.save(layout);
      }),
    );
  },
  { functional: true, dispatch: false },
);

function reportFailure(error: unknown): Observable<Action> {
  return of(LibraryActions.failed({ reason: messageOf(error) }));
}
