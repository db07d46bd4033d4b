import { inject } from '@angular/core';
import { Actions, createEffect, ofType, type FunctionalEffect } from '@ngrx/effects';
import { inBackground } from '@parlour/arcade/safeguards';
import { CURRENT_FEATURE } from '@parlour/shared/playthrough';
import { concatMap, take } from 'rxjs';

/** Fetches a screen's code once a game is under way, so that it delays neither the board nor the end. */
export function fetchAtFirstMove(load: () => Promise<unknown>): FunctionalEffect {
  return createEffect(
    ({ actions } = inject(CURRENT_FEATURE), actions$ = inject(Actions)) => {
      return actions$.pipe(
        ofType(actions.moved),
        take(1),
        // The screen's own route tries again, and tells of a failure.
        concatMap(() => inBackground(load).catch(() => null)),
      );
    },
    { functional: true, dispatch: false },
  );
}
