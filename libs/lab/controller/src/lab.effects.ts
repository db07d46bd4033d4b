import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { batchesOf, emptyTally, withTrials } from '@parlour/lab/model';
import { dataErased, randomSeed } from '@parlour/shared/playthrough';
import { TabStorage } from '@parlour/shared/storage';
import { EMPTY, filter, map, merge, mergeMap, takeUntil, tap, timer, zip } from 'rxjs';
import { LabActions, labFeature } from './lab.feature';
import { TRIALS } from './trials';

/** The time between two steps of a run, in milliseconds. */
const STEP_TIME = 50;

/** Runs trials a few at a time, so that the chart is seen to move and the page stays free. */
export const runTrials = createEffect(
  (actions$ = inject(Actions), store = inject(Store), known = inject(TRIALS)) => {
    const sheets = store.selectSignal(labFeature.selectLabState);
    return actions$.pipe(
      ofType(LabActions.runPressed),
      mergeMap(({ id, trials }) => {
        const trial = known.get(id);
        if (!trial) return EMPTY;
        const cleared$ = actions$.pipe(
          ofType(LabActions.cleared),
          filter((action) => action.id === id),
        );
        return zip(batchesOf(trials), timer(0, STEP_TIME)).pipe(
          map(([batch]) => {
            const tally = sheets()[id]?.tally ?? emptyTally(trial, randomSeed());
            return LabActions.counted({
              id,
              tally: withTrials(tally, trial, batch),
              trials: batch,
            });
          }),
          takeUntil(merge(cleared$, actions$.pipe(ofType(dataErased)))),
        );
      }),
    );
  },
  { functional: true },
);

/** Keeps each sheet in its tab, so that a reload in mid-lesson loses no trial that has been run. */
export const keepSheets = createEffect(
  (actions$ = inject(Actions), store = inject(Store), tab = inject(TabStorage)) => {
    const sheets = store.selectSignal(labFeature.selectLabState);
    return actions$.pipe(
      ofType(LabActions.predicted, LabActions.counted, LabActions.cleared),
      tap(({ id }) => {
        tab.write(`lab.${id}`, sheets()[id]);
      }),
    );
  },
  { functional: true, dispatch: false },
);
