import { inject } from '@angular/core';
import { createEffect } from '@ngrx/effects';
import { createSelector, Store } from '@ngrx/store';
import { hasBegun } from '@parlour/shared/rules';
import { SaveDao } from '@parlour/shared/storage';
import { distinctUntilChanged, filter, map, mergeMap } from 'rxjs';
import { saveOf, type Playthrough } from '../playthrough';
import { CURRENT_FEATURE } from '../playthrough.feature';

/** How much play time may pass between two saves with no move made, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** Saves a game as it is dealt, after each move, as it pauses or ends, and as its clock runs. */
export const save = createEffect(
  (
    { actions, selectCurrent } = inject(CURRENT_FEATURE),
    store = inject(Store),
    saves = inject(SaveDao),
  ) => {
    return store.select(selectCurrent).pipe(
      // A room's game is kept by its server.
      map((current) => (current?.isStale || current?.seeding === 'room' ? null : current)),
      distinctUntilChanged(Object.is, (current) => current && milestoneOf(current)),
      filter((current) => current !== null),
      mergeMap(async (current) => {
        const answer = await saves.write(saveOf(current, Date.now()));
        return answer === 'behind' ? actions.overtaken({ id: current.id }) : null;
      }),
      filter((action) => action !== null),
    );
  },
  { functional: true },
);

/** Drops the save of a game that the player has given up. */
export const dropSave = createEffect(
  ({ selectSlice } = inject(CURRENT_FEATURE), store = inject(Store), saves = inject(SaveDao)) => {
    return store.select(createSelector(selectSlice, ({ givenUp }) => givenUp)).pipe(
      filter((givenUp) => givenUp !== null),
      mergeMap((givenUp) => saves.giveUp(givenUp)),
    );
  },
  { functional: true, dispatch: false },
);

/** Changes whenever a playthrough is worth saving again. */
function milestoneOf({ id, phase, record }: Playthrough): string {
  const { moves, elapsed } = record;
  return [id, phase, hasBegun(record), moves.length, Math.floor(elapsed / SAVE_INTERVAL)].join();
}
