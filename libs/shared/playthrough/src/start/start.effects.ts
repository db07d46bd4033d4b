import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { from, switchMap, takeUntil, tap } from 'rxjs';
import { CURRENT_FEATURE } from '../playthrough.feature';
import { LastEntry } from './last-entry';
import { Starter } from './starter';

/** Answers the latest request for a game. Leaving the screen drops it. */
export const start = createEffect(
  (
    { actions } = inject(CURRENT_FEATURE),
    actions$ = inject(Actions),
    starter = inject(Starter),
  ) => {
    const dropped$ = actions$.pipe(ofType(actions.left, actions.cancelled));
    return actions$.pipe(
      ofType(actions.requested),
      switchMap(({ request, replaces }) =>
        from(starter.answer(request, replaces)).pipe(takeUntil(dropped$)),
      ),
    );
  },
  { functional: true },
);

/** Keeps who started each game, what they typed and options of their own choosing, for next time. */
export const rememberEntry = createEffect(
  (
    { game, actions } = inject(CURRENT_FEATURE),
    actions$ = inject(Actions),
    lastEntry = inject(LastEntry),
    current = inject(CurrentPlayer),
  ) => {
    return actions$.pipe(
      ofType(actions.started),
      tap(({ game: { player, record, day, rival, seat } }) => {
        // Even a guest is now this tab's own choice, which a reload must come back to.
        current.choose(current.player());
        if (!seat) lastEntry.writePlayer(game, player);
        if (!day && !rival && !game.isOneOff?.(record.setup))
          lastEntry.writeOptions(game, record.setup);
      }),
    );
  },
  { functional: true, dispatch: false },
);
