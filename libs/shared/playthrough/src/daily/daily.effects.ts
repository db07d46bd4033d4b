import { inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { Store, type Action } from '@ngrx/store';
import { dailySeed } from '@parlour/shared/rules';
import { SaveDao, StorageStatus } from '@parlour/shared/storage';
import {
  distinctUntilChanged,
  filter,
  from,
  fromEvent,
  map,
  merge,
  mergeMap,
  switchMap,
  takeUntil,
  tap,
} from 'rxjs';
import { Clock } from '../clock';
import { randomId } from '../entropy';
import type { Game } from '../game';
import { GameRegistry } from '../game-registry';
import { ofGame } from '../one-game';
import type { Playthrough } from '../playthrough';
import { DealerActions, PlayerActions, SaveActions } from '../playthrough.actions';
import { replayed } from '../replayed';
import { Dailies, isSpent, type DailyTry } from './dailies';

type DailyRequest = ReturnType<typeof PlayerActions.dailyRequested>;

/** Goes back to today's daily if it is under way, and deals it if its try is still to be had. */
export const openDaily = createEffect(
  (
    registry = inject(GameRegistry),
    actions$ = inject(Actions),
    dailies = inject(Dailies),
    saves = inject(SaveDao),
    status = inject(StorageStatus),
    clock = inject(Clock),
  ) => {
    async function answer(
      { rules, daily: options }: Game,
      { game, player, replaces }: DailyRequest,
    ): Promise<Action> {
      const { day, tries } = dailies.readDate();
      const tried = tries[game];
      const id = tried && tried.id !== replaces ? tried.id : randomId();
      const found = tried && (await saves.of(game)).saves.find((save) => save.id === id);
      // Until the first move, it belongs to whoever asks for it.
      const saved = found && replayed(rules, isSpent(tried) ? found : { ...found, player });
      if (saved?.ok && !dailies.isSpentElsewhere(saved.value)) {
        const now = clock.now();
        return SaveActions.restored({
          game,
          saved: saved.value,
          recorded: null,
          isAskedFor: true,
          now,
        });
      }
      if (tried && isSpent(tried)) {
        // Storage that is failing may yet have the save.
        if (!status.problem()) dailies.note({ ...tried, stage: 'given-up' });
        const reason = "Today's try has been spent. A new daily comes at midnight.";
        return DealerActions.failed({ game, failure: { reason, request: null } });
      }
      dailies.note({ game, day, id, stage: 'dealt' });
      const request = { player, options, seed: dailySeed(day), daily: { day, id } };
      return PlayerActions.gameRequested({ game, request, ...(replaces && { replaces }) });
    }

    return registry.games$.pipe(
      mergeMap(({ game }) => {
        const left$ = actions$.pipe(ofType(PlayerActions.left), ofGame(game.rules.id));
        return actions$.pipe(
          ofType(PlayerActions.dailyRequested),
          ofGame(game.rules.id),
          switchMap((request) => from(answer(game, request)).pipe(takeUntil(left$))),
        );
      }),
    );
  },
  { functional: true },
);

/** Notes the first move of a daily, which spends its try, and how it ends. */
export const followDaily = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), dailies = inject(Dailies)) => {
    return registry.games$.pipe(
      mergeMap(({ selectCurrent, selectGivenUp, selectFinished }) => [
        store.select(selectCurrent).pipe(map((game) => tryOf(game, 'begun'))),
        store.select(selectGivenUp).pipe(map((game) => tryOf(game, 'given-up'))),
        store.select(selectFinished).pipe(map((game) => tryOf(game, 'done'))),
      ]),
      mergeMap((tries$) =>
        tries$.pipe(
          distinctUntilChanged((one, other) => one?.id === other?.id),
          filter((tried) => tried !== null),
        ),
      ),
      tap((tried) => {
        dailies.note(tried);
      }),
    );
  },
  { functional: true, dispatch: false },
);

/** Stops a daily that another tab has spent, even if this one was away and heard nothing of it. */
export const yieldDaily = createEffect(
  (registry = inject(GameRegistry), store = inject(Store), dailies = inject(Dailies)) => {
    return registry.games$.pipe(
      mergeMap(({ selectCurrent }) => {
        const current = store.selectSignal(selectCurrent);
        return merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow')).pipe(
          map(() => current()),
        );
      }),
      filter((game) => game !== null),
      filter((game) => dailies.isSpentElsewhere(game)),
      map(({ id, record }) => SaveActions.overtaken({ game: record.game, id })),
    );
  },
  { functional: true },
);

/** A daily counts from its first move, or from its end if time ran out before any. */
function tryOf(playthrough: Playthrough | null, stage: DailyTry['stage']): DailyTry | null {
  if (!playthrough?.day) return null;
  const { id, day, record, outcome } = playthrough;
  if (record.moves.length === 0 && !outcome) return null;
  const summary = stage === 'done' ? outcome?.summary : undefined;
  return { game: record.game, day, id, stage, summary };
}
