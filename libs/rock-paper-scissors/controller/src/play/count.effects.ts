import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import { Clock, DealerActions, ofGame, PlayerActions } from '@parlour/shared/playthrough';
import { exhaustMap, filter, interval, map, startWith, take, takeUntil } from 'rxjs';
import { rockPaperScissorsFeature } from '../rock-paper-scissors.feature';
import { CountActions } from './count.actions';

const BEATS = 3;
const BEAT_TIME = 380;

const game = rockPaperScissorsRules.id;

/** Counts to three, then plays the pick. Further presses during the count are ignored. */
export const countToThree = createEffect(
  (actions$ = inject(Actions), store = inject(Store), clock = inject(Clock)) => {
    const current = store.selectSignal(rockPaperScissorsFeature.selectCurrent);

    return actions$.pipe(
      ofType(CountActions.throwPressed),
      filter(() => current()?.phase === 'running'),
      exhaustMap(({ pick }) =>
        interval(BEAT_TIME).pipe(
          startWith(null),
          take(BEATS + 1),
          map((_, beatsDone) =>
            beatsDone < BEATS
              ? CountActions.counted({ beat: beatsDone + 1 })
              : PlayerActions.moved({ game, move: pick, now: clock.now() }),
          ),
          takeUntil(
            actions$.pipe(ofType(PlayerActions.abandoned, DealerActions.dealt), ofGame(game)),
          ),
        ),
      ),
    );
  },
  { functional: true },
);
