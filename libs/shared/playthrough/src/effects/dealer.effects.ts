import { inject, Injector, runInInjectionContext } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { accept, refuse, type Sitting } from '@parlour/shared/rules';
import { catchError, defer, map, mergeMap, of, switchMap, takeUntil, tap } from 'rxjs';
import { Clock } from '../clock';
import { randomId, randomSeed } from '../entropy';
import { messageOf } from '../error-message';
import type { GameRequest } from '../game';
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
            const { options, rival } = request;
            const seed = request.seed ?? randomSeed();
            return defer(async () =>
              rival
                ? accept(options)
                : runInInjectionContext(injector, () => handle.game.setUp(options, seed)),
            ).pipe(
              catchError((error: unknown) => of(refuse(messageOf(error)))),
              map((verdict) =>
                verdict.ok
                  ? DealerActions.dealt({
                      game,
                      ...sittingFor(request),
                      setup: verdict.value,
                      seed,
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

/** Keeps the player of each game that starts, and options of their own choosing, for next time. */
export const rememberEntry = createEffect(
  (registry = inject(GameRegistry), actions$ = inject(Actions), lastEntry = inject(LastEntry)) => {
    return registry.games$.pipe(
      mergeMap(({ game }) =>
        actions$.pipe(
          ofType(DealerActions.dealt),
          ofGame(game.rules.id),
          tap(({ player, setup, day, rival }) => {
            lastEntry.writePlayer(game, player);
            if (!day && !rival) lastEntry.writeOptions(game, setup);
          }),
        ),
      ),
    );
  },
  { functional: true, dispatch: false },
);

function sittingFor({ player, seed, daily, rival }: GameRequest): Sitting {
  if (daily) return { ...daily, player, seeding: 'daily' };
  if (rival) return { id: randomId(), player, seeding: 'challenge', rival };
  return { id: randomId(), player, seeding: seed === null ? 'random' : 'fixed' };
}
