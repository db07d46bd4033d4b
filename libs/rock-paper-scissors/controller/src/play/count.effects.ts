import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import { Clock, DealerActions, PlayerActions } from '@parlour/shared/playthrough';
import { exhaustMap, interval, map, startWith, take, takeUntil } from 'rxjs';
import { CountActions } from './count.actions';

const BEATS = 3;
const BEAT_TIME = 380;

/** Counts to three, then plays the pick. Further presses during the count are ignored. */
export const countToThree = createEffect(
  (actions$ = inject(Actions), clock = inject(Clock)) => {
    return actions$.pipe(
      ofType(CountActions.throwPressed),
      exhaustMap(({ pick }) =>
        interval(BEAT_TIME).pipe(
          startWith(null),
          take(BEATS + 1),
          map((_, beatsDone) =>
            beatsDone < BEATS
              ? CountActions.counted({ beat: beatsDone + 1 })
              : PlayerActions.moved({
                  game: rockPaperScissorsRules.id,
                  move: pick,
                  now: clock.now(),
                }),
          ),
          takeUntil(actions$.pipe(ofType(PlayerActions.abandoned, DealerActions.dealt))),
        ),
      ),
    );
  },
  { functional: true },
);
