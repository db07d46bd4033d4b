import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { Solver } from '@parlour/mahjong/data';
import { trailOf } from '@parlour/mahjong/model';
import { EMPTY, interval, map, of, startWith, switchMap } from 'rxjs';
import { mahjongFeature } from '../mahjong.feature';
import { ReviewActions } from './review.actions';
import { reviewFeature } from './review.feature';

/** How long each pair of a winning line is shown before it goes, in milliseconds. */
const PAIR_TIME = 900;

/** Looks for the losing move as soon as a game is lost, so that the final screen need not wait. */
export const findLosingMove = createEffect(
  (store = inject(Store), solver = inject(Solver)) => {
    return store.select(mahjongFeature.selectFinished).pipe(
      switchMap((finished) =>
        finished?.outcome.result === 'loss'
          ? solver.review(trailOf(finished.state)).pipe(startWith(null))
          : of(null),
      ),
      map((review) => ReviewActions.changed({ review })),
    );
  },
  { functional: true },
);

/** Steps through the winning line while it is playing. */
export const playLine = createEffect(
  (store = inject(Store)) => {
    return store.select(reviewFeature.selectIsPlaying).pipe(
      switchMap((isPlaying) => (isPlaying ? interval(PAIR_TIME) : EMPTY)),
      map(() => ReviewActions.lineStepped()),
    );
  },
  { functional: true },
);
