import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { DealerActions, PlayerActions, SaveActions } from '@parlour/shared/playthrough/early';
import { concatMap, filter, map } from 'rxjs';

/** A game that has been dealt or asked for leads to its play screen, and "Continue" to its final screen. */
export const followTheGame = createEffect(
  (actions$ = inject(Actions), router = inject(Router)) => {
    return actions$.pipe(
      ofType(DealerActions.dealt, SaveActions.restored, PlayerActions.continued),
      filter((action) => action.type !== SaveActions.restored.type || action.isAskedFor === true),
      concatMap(({ type, game }) =>
        router.navigate([game, type === PlayerActions.continued.type ? 'final' : 'play'], {
          // An address that starts a game by itself leaves the history, or Back would deal again.
          replaceUrl: router.routerState.snapshot.root.queryParamMap.has('start'),
        }),
      ),
    );
  },
  { functional: true, dispatch: false },
);

/**
 * Deleting the player's data takes away whatever game another tab was showing. A Scores screen
 * stays, but without its query, which may name a player.
 */
export const leaveWhatIsErased = createEffect(
  (actions$ = inject(Actions), router = inject(Router)) => {
    return actions$.pipe(
      ofType(SaveActions.erased),
      map(() => router.url.replace(/[?#].*/, '')),
      filter((path) => path !== '/data'),
      concatMap((path) =>
        path.endsWith('/scores')
          ? router.navigateByUrl(path, { onSameUrlNavigation: 'reload', replaceUrl: true })
          : router.navigate(['/']),
      ),
    );
  },
  { functional: true, dispatch: false },
);
