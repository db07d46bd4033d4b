import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { Changes, SaveDao } from '@parlour/shared/storage';
import { filter, map, merge, mergeMap, tap } from 'rxjs';
import { Clock } from '../clock';
import { GameRegistry } from '../game-registry';
import { PlayerActions, SaveActions } from '../playthrough.actions';

/** Notices at once when the current game goes on elsewhere, and not only at its next save. */
export const watchOtherTabs = createEffect(
  (
    registry = inject(GameRegistry),
    store = inject(Store),
    changes = inject(Changes),
    saves = inject(SaveDao),
    clock = inject(Clock),
  ) => {
    const imports$ = changes.all$.pipe(filter(({ kind }) => kind === 'imported'));

    return registry.games$.pipe(
      mergeMap(({ game: { rules }, selectCurrent }) => {
        const latest = store.selectSignal(selectCurrent);
        return merge(changes.elsewhere$, imports$).pipe(
          mergeMap(async ({ kind, id }) => {
            const current = latest();
            if (!current || (kind !== 'imported' && id !== current.id)) return null;
            // A clock left running here would keep this tab ahead of the one that the player chose.
            if (kind === 'claimed') return PlayerActions.interrupted({ now: clock.now() });
            const isBehind = await saves.isBehind(current);
            return isBehind ? SaveActions.overtaken({ game: rules.id, id: current.id }) : null;
          }),
        );
      }),
      filter((action) => action !== null),
    );
  },
  { functional: true },
);

/** Tells the other tabs that the player wants to go on with a game in this one. */
export const announceClaim = createEffect(
  (actions$ = inject(Actions), changes = inject(Changes)) => {
    return actions$.pipe(
      ofType(PlayerActions.claimed),
      tap(({ id }) => {
        changes.announce({ kind: 'claimed', id });
      }),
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
