import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { hasBegun, type GameRules } from '@parlour/shared/rules';
import { SaveDao } from '@parlour/shared/storage';
import { distinctUntilChanged, filter, map, mergeMap, switchMap, tap } from 'rxjs';
import { Clock } from '../clock';
import { Dailies } from '../daily/dailies';
import { GameRegistry } from '../game-registry';
import { ofGame } from '../one-game';
import { saveOf, type Playthrough, type Restored } from '../playthrough';
import { PlayerActions, SaveActions, ScoreActions } from '../playthrough.actions';
import { replayed } from '../replayed';

/** How much play time may pass between two saves with no move made, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** Saves a game as it is dealt, after each move, as it pauses or ends, and as its clock runs. */
export const save = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), saves = inject(SaveDao)) => {
    return registry.games$.pipe(
      mergeMap(({ selectSlice }) =>
        store.select(selectSlice).pipe(
          map(({ current, isStale }) => (isStale ? null : current)),
          filter((current) => current !== null),
          distinctUntilChanged((one, other) => milestoneOf(one) === milestoneOf(other)),
        ),
      ),
      mergeMap(async (current) => {
        const { id, record } = current;
        const answer = await saves.write(saveOf(current, Date.now()));
        return answer === 'behind' ? SaveActions.overtaken({ game: record.game, id }) : null;
      }),
      filter((action) => action !== null),
    );
  },
  { functional: true },
);

/** Drops the save of a game that the player has given up. */
export const dropSave = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), saves = inject(SaveDao)) => {
    return registry.games$.pipe(
      mergeMap(({ selectGivenUp }) => store.select(selectGivenUp)),
      filter((givenUp) => givenUp !== null),
      mergeMap((givenUp) => saves.remove(givenUp)),
    );
  },
  { functional: true, dispatch: false },
);

/** A finished game whose result could not be stored is not one to resume. A reload tries again. */
export const withdrawUnrecorded = createEffect(
  (actions$ = inject(Actions), saves = inject(SaveDao)) => {
    return actions$.pipe(
      ofType(ScoreActions.failed),
      tap(({ id }) => {
        saves.withdraw(id);
      }),
    );
  },
  { functional: true, dispatch: false },
);

/**
 * Replays what storage has for a game. A save that the rules refuse gives way to the next. A player
 * who asks for this tab's own game gets it even if it has ended, and not some other that is saved.
 */
export const restore = createEffect(
  (
    registry = inject(GameRegistry),
    store = inject(Store),
    actions$ = inject(Actions),
    saves = inject(SaveDao),
    dailies = inject(Dailies),
    clock = inject(Clock),
  ) => {
    async function load(rules: GameRules, wantsOwn: boolean): Promise<Found> {
      const { saves: candidates, result } = await saves.of(rules.id);
      const ending = result && replayed(rules, result);
      const recorded = ending?.ok ? ending.value : null;
      if (recorded && wantsOwn) return { saved: null, recorded };

      // A fresh board must not hide a game that home has offered to resume.
      const begun = candidates.filter(({ record }) => hasBegun(record));
      for (const candidate of wantsOwn ? candidates : new Set([...begun, ...candidates])) {
        const reading = replayed(rules, candidate);
        if (reading.ok && dailies.isSpentElsewhere(reading.value)) continue;
        if (reading.ok) return { saved: reading.value, recorded };
        if (saves.reject(candidate, reading) === 'note') return load(rules, wantsOwn);
      }
      return { saved: null, recorded };
    }

    return registry.games$.pipe(
      mergeMap(({ game: { rules }, selectSlice }) => {
        const slice = store.selectSignal(selectSlice);
        return actions$.pipe(
          ofType(PlayerActions.arrived, PlayerActions.claimed),
          ofGame(rules.id),
          filter(() => slice().isRestoring),
          switchMap((action) =>
            load(rules, action.type === PlayerActions.claimed.type || action.isReload === true),
          ),
          // A game that has been dealt in the meantime comes first.
          filter(() => slice().isRestoring),
          map((found) => SaveActions.restored({ game: rules.id, ...found, now: clock.now() })),
        );
      }),
    );
  },
  { functional: true },
);

type Found = Record<'saved' | 'recorded', Restored | null>;

/** Changes whenever a playthrough is worth saving again. */
function milestoneOf({ id, phase, record: { moves, elapsed } }: Playthrough): string {
  return [id, phase, moves.length, Math.floor(elapsed / SAVE_INTERVAL)].join();
}
