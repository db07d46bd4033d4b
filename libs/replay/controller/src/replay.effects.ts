import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { createSelector, Store } from '@ngrx/store';
import { Clock, CURRENT_FEATURE, messageOf, SavedGames } from '@parlour/shared/playthrough';
import { itemAt, refuse, type Frame, type Verdict } from '@parlour/shared/rules';
import { ScoreDao } from '@parlour/shared/storage';
import {
  catchError,
  defer,
  EMPTY,
  expand,
  filter,
  fromEvent,
  map,
  merge,
  of,
  skip,
  switchMap,
  takeUntil,
  timer,
  type Observable,
} from 'rxjs';
import { LentGame } from './lent-game';
import { reelOf, type Reel, type Whose } from './reel';
import { PlaybackActions, ViewerActions } from './replay.actions';
import { replayFeature } from './replay.feature';

const NOT_FOUND = $localize`That game is not here. You can only watch a game where it was played.`;

/** Finds the result that was asked for. The one just finished needs no storage. */
export const load = createEffect(
  (
    { game: { rules }, selectFinished } = inject(CURRENT_FEATURE),
    store = inject(Store),
    actions$ = inject(Actions),
    scores = inject(ScoreDao),
    savedGames = inject(SavedGames),
    lent = inject(LentGame),
  ) => {
    const finished = store.selectSignal(selectFinished);
    async function find(id: string, whose: Whose): Promise<Verdict<Reel>> {
      const game = finished()?.id === id ? finished() : (lent.find(id) ?? (await scores.find(id)));
      if (game?.record.game !== rules.id) return refuse(NOT_FOUND);
      // A turn's replay would show the deal to those who have yet to play it.
      const saved = game.seat && !rules.sharedBoard ? (await savedGames.load()).games : [];
      const isWaiting = saved.some(
        ({ seat, outcome }) => !outcome && seat?.matchId === game.seat?.matchId,
      );
      return isWaiting
        ? refuse($localize`You can watch this when everyone has had their turn.`)
        : reelOf(rules, game, whose);
    }

    return actions$.pipe(
      ofType(ViewerActions.opened),
      filter(({ game }) => game === rules.id),
      switchMap(({ id, whose }) =>
        defer(() => find(id, whose)).pipe(
          catchError((error: unknown) => of(refuse(messageOf(error)))),
          takeUntil(actions$.pipe(ofType(ViewerActions.closed))),
        ),
      ),
      map((reel) => PlaybackActions.loaded({ reel })),
    );
  },
  { functional: true },
);

/** Pauses when the tab is hidden, also for a replay that arrives in a hidden tab. */
export const pauseWhenHidden = createEffect(
  (actions$ = inject(Actions), document = inject(DOCUMENT)) => {
    const loaded$ = actions$.pipe(ofType(PlaybackActions.loaded));
    return merge(fromEvent(document, 'visibilitychange'), loaded$).pipe(
      filter(() => document.hidden),
      map(() => ViewerActions.lookedAway()),
    );
  },
  { functional: true },
);

const selectRun = createSelector(
  replayFeature.selectReel,
  replayFeature.selectIsPlaying,
  replayFeature.selectSpeed,
  (reel, isPlaying, speed) => (reel && isPlaying ? { frames: reel.frames, speed } : null),
);

/** Sleeps until the next frame is due. A device that falls behind drops frames, not the pace. */
export const run = createEffect(
  (store = inject(Store), clock = inject(Clock)) => {
    const shown = store.selectSignal(replayFeature.selectIndex);

    function indexesAfter(
      first: number,
      frames: readonly Frame[],
      speed: number,
    ): Observable<number> {
      const origin = clock.now() - itemAt(frames, first).showsAt / speed;
      const waitFor = (index: number): number =>
        origin + (frames[index]?.showsAt ?? Infinity) / speed - clock.now();
      const latestDue = (index: number): number => {
        while (waitFor(index + 1) <= 0) index++;
        return index;
      };
      return of(first).pipe(
        expand((index) =>
          index + 1 < frames.length
            ? timer(waitFor(index + 1)).pipe(map(() => latestDue(index + 1)))
            : EMPTY,
        ),
        skip(1),
      );
    }

    return store.select(selectRun).pipe(
      switchMap((now) => (now ? indexesAfter(shown(), now.frames, now.speed) : EMPTY)),
      map((index) => PlaybackActions.advanced({ index })),
    );
  },
  { functional: true },
);
