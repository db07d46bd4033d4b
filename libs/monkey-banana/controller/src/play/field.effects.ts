import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { monkeyBananaRules } from '@parlour/monkey-banana/model';
import {
  Clock,
  ClockActions,
  DealerActions,
  ofGame,
  PlayerActions,
} from '@parlour/shared/playthrough';
import { defer, filter, map, merge, startWith, switchMap, take, takeUntil, timer } from 'rxjs';
import { monkeyBananaFeature } from '../monkey-banana.feature';
import { FieldActions } from './field.actions';

/** How long a key must be held before it repeats, in milliseconds. */
const REPEAT_DELAY = 200;

const game = monkeyBananaRules.id;

/**
 * Turns key presses into steps. The latest press is kept until the monkey is idle, so a quick tap
 * is not lost. A held key then steps each time that the monkey becomes idle, which is the game's
 * own pace and owes nothing to the system's key repeat.
 */
export const steer = createEffect(
  (actions$ = inject(Actions), store = inject(Store), clock = inject(Clock)) => {
    const current = store.selectSignal(monkeyBananaFeature.selectCurrent);
    const stopped$ = store
      .select(monkeyBananaFeature.selectNextTick)
      .pipe(filter((due) => due === null));

    /** Readings of the clock at which the monkey is free to step, from now on. */
    const idle$ = defer(() =>
      actions$.pipe(
        ofType(ClockActions.ticked),
        ofGame(game),
        map(({ now }) => now),
        startWith(clock.now()),
        filter(() => current()?.state.monkey.state === 'idle'),
      ),
    );

    return actions$.pipe(
      ofType(FieldActions.keyPressed),
      switchMap(({ direction }) => {
        const lifted$ = actions$.pipe(
          ofType(FieldActions.keyLifted),
          filter((lifted) => lifted.direction === direction),
        );
        const tap$ = idle$.pipe(take(1));
        const hold$ = timer(REPEAT_DELAY).pipe(
          switchMap(() => idle$),
          takeUntil(lifted$),
        );
        return merge(tap$, hold$).pipe(
          map((now) => PlayerActions.moved({ game, move: direction, now })),
          takeUntil(stopped$),
        );
      }),
    );
  },
  { functional: true },
);

/** A restart came from "Play", so the new game's clocks start without another press. */
export const startClocksOnRestart = createEffect(
  (actions$ = inject(Actions)) => {
    const dealt$ = actions$.pipe(ofType(DealerActions.dealt), ofGame(game));
    const dropped$ = actions$.pipe(
      ofType(PlayerActions.left, PlayerActions.abandoned),
      ofGame(game),
    );

    return actions$.pipe(
      ofType(FieldActions.restarted),
      switchMap(() => dealt$.pipe(take(1), takeUntil(dropped$))),
      map(({ now }) => PlayerActions.resumed({ game, now })),
    );
  },
  { functional: true },
);
