import { inject, Injector, runInInjectionContext } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { refuse } from '@parlour/shared/rules';
import { catchError, defer, map, mergeMap, of, switchMap, takeUntil, tap } from 'rxjs';
import { Clock } from '../clock';
import { randomId, randomSeed } from '../entropy';
import { messageOf } from '../error-message';
import { GameRegistry } from '../game-registry';
import { LastEntry } from '../last-entry';
import { ofGame } from '../one-game';
import { DealerActions, PlayerActions } from '../playthrough.actions';

/** Answers a request with a dealt game, or with the reason why not. Leaving drops the request. */
export const deal = createEffect(
  (
    registry = inject(GameRegistry),
    actions$ = inject(Actions),
    injector = inject(Injector),
    clock = inject(Clock),
  ) => {
    return registry.games$.pipe(
      mergeMap((handle) =>
        actions$.pipe(
          ofType(PlayerActions.gameRequested),
          ofGame(handle.game.rules.id),
          switchMap(({ game, request, replaces }) => {
            const { player, options, seed: fixedSeed } = request;
            const seed = fixedSeed ?? randomSeed();
            const seeding = fixedSeed === null ? 'random' : 'fixed';
            return defer(async () =>
              runInInjectionContext(injector, () => handle.game.setUp(options, seed)),
            ).pipe(
              catchError((error: unknown) => of(refuse(messageOf(error)))),
              map((verdict) =>
                verdict.ok
                  ? DealerActions.dealt({
                      game,
                      id: randomId(),
                      player,
                      setup: verdict.value,
                      seed,
                      seeding,
                      ...(replaces && { replaces }),
                      now: clock.now(),
                    })
                  : DealerActions.failed({ game, failure: { reason: verdict.reason, request } }),
              ),
              takeUntil(
                actions$.pipe(ofType(PlayerActions.left, PlayerActions.abandoned), ofGame(game)),
              ),
            );
          }),
        ),
      ),
    );
  },
  { functional: true },
);

/** Keeps the player and the options of each game that starts, for the next startup screen. */
export const rememberEntry = createEffect(
  (registry = inject(GameRegistry), actions$ = inject(Actions), lastEntry = inject(LastEntry)) => {
    return registry.games$.pipe(
      mergeMap(({ game }) =>
        actions$.pipe(
          ofType(DealerActions.dealt),
          ofGame(game.rules.id),
          tap(({ player, setup }) => {
            lastEntry.write(game, { player, options: setup });
          }),
        ),
      ),
    );
  },
  { functional: true, dispatch: false },
);
