import { inject } from '@angular/core';
import { Router } from '@angular/router';
import { createEffect } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { seatFeature } from '@parlour/rooms/controller';
import { canPlay } from '@parlour/rooms/model';
import { concatMap, distinctUntilChanged, filter } from 'rxjs';

/** A live round that begins takes its players to the board, once. Homework waits until they choose. */
export const goToBoard = createEffect(
  (store = inject(Store), router = inject(Router)) => {
    return store.select(seatFeature.selectView).pipe(
      distinctUntilChanged(
        Object.is,
        (view) => view && [view.round, view.phase === 'waiting'].join(),
      ),
      filter((view) => view !== null),
      filter((view) => view.until === null && canPlay(view)),
      concatMap(({ game }) => router.navigate([game, 'room'])),
    );
  },
  { functional: true, dispatch: false },
);
