import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store } from '@ngrx/store';
import { readGame } from '@parlour/shared/formats';
import type { GameRules, Save } from '@parlour/shared/rules';
import { SaveDao } from '@parlour/shared/storage';
import { distinctUntilChanged, filter, map, mergeMap, switchMap } from 'rxjs';
import { Clock } from '../clock';
import { GameRegistry } from '../game-registry';
import { ofGame } from '../one-game';
import type { Playthrough, Restored } from '../playthrough';
import { PlayerActions, SaveActions } from '../playthrough.actions';

/** How much play time may pass between two saves with no move made, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** Saves a game as it is dealt, after each move, as it pauses or ends, and as its clock runs. */
export const save = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), saves = inject(SaveDao)) => {
    return registry.games$.pipe(
      mergeMap(({ selectCurrent }) =>
        store.select(selectCurrent).pipe(
          filter((current) => current !== null),
          distinctUntilChanged((one, other) => milestoneOf(one) === milestoneOf(other)),
        ),
      ),
      mergeMap(async ({ id, player, seeding, record }) => {
        const answer = await saves.write({ id, player, seeding, record, savedAt: Date.now() });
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

/** Replays what storage has for a game. A save that the rules refuse gives way to the next. */
export const restore = createEffect(
  (
    registry = inject(GameRegistry),
    store = inject(Store),
    actions$ = inject(Actions),
    saves = inject(SaveDao),
    clock = inject(Clock),
  ) => {
    function firstSound(rules: Rules, candidates: readonly Save[]): Restored | null {
      for (const candidate of candidates) {
        const reading = readGame(rules, candidate.record);
        const { id, player, seeding } = candidate;
        if (reading.ok) return { id, player, seeding, ...reading.value };
        saves.reject(candidate, reading);
      }
      return null;
    }

    return registry.games$.pipe(
      mergeMap(({ game: { rules }, selectSlice }) => {
        const slice = store.selectSignal(selectSlice);
        return actions$.pipe(
          ofType(PlayerActions.arrived, PlayerActions.claimed),
          ofGame(rules.id),
          filter(() => slice().isRestoring),
          switchMap(() => saves.of(rules.id)),
          // A game that has been dealt in the meantime comes first.
          filter(() => slice().isRestoring),
          map(({ saves: candidates, result }) => {
            const ending = result && readGame(rules, result.record);
            return SaveActions.restored({
              game: rules.id,
              saved: firstSound(rules, candidates),
              recorded:
                result && ending?.ok
                  ? {
                      id: result.id,
                      player: result.player,
                      seeding: result.seeding,
                      ...ending.value,
                    }
                  : null,
              now: clock.now(),
            });
          }),
        );
      }),
    );
  },
  { functional: true },
);

type Rules = GameRules<unknown, unknown, unknown>;

/** Changes whenever a playthrough is worth saving again. */
function milestoneOf({ id, phase, record: { moves, elapsed } }: Playthrough): string {
  return [id, phase, moves.length, Math.floor(elapsed / SAVE_INTERVAL)].join();
}
