import { DOCUMENT, inject } from '@angular/core';
import { Actions, createEffect, ofType } from '@ngrx/effects';
import { createSelector, Store, type Action } from '@ngrx/store';
import { PLAYER_LINE, type Seat } from '@parlour/rooms/data';
import { emptyOutbox, outboxAfter, type PlayerView } from '@parlour/rooms/model';
import { readGame } from '@parlour/shared/formats';
import { Clock, CURRENT_FEATURE, PlaythroughController } from '@parlour/shared/playthrough';
import type { GameRecord } from '@parlour/shared/rules';
import {
  concat,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  of,
  switchMap,
  takeUntil,
  type Observable,
} from 'rxjs';
import { askPatiently } from '../patiently';
import { SeatActions, ServerActions } from './seat.actions';
import { gameIdOf, seatFeature } from './seat.feature';

/** How much play time may pass with no move before the server is told, in milliseconds. */
const REPORT_INTERVAL = 2000;

const { selectSeat, selectView, selectRewinds, selectOutboxes } = seatFeature;

/** Changes whenever the game has to be fetched afresh. */
const selectTurn = createSelector(selectSeat, selectView, selectRewinds, (seat, view, rewinds) =>
  seat && view?.status ? { seat, view, key: [seat.secret, view.round, rewinds].join() } : null,
);

/** While a room's board is open, puts the round's game in play and passes on what is played. */
export const playRound = createEffect(
  (
    { game: { rules }, selectCurrent } = inject(CURRENT_FEATURE),
    playthrough = inject(PlaythroughController),
    store = inject(Store),
    actions$ = inject(Actions),
    line = inject(PLAYER_LINE),
    clock = inject(Clock),
    document = inject(DOCUMENT),
  ) => {
    const outboxes = store.selectSignal(selectOutboxes);

    /** The server's log and, after it, the moves that it has yet to get. */
    function takeUp(seat: Seat, view: PlayerView, stored: GameRecord): Observable<Action> {
      const { round } = view;
      const { moves, elapsed } = outboxAfter(
        stored,
        outboxes().find((each) => each.round === round) ?? emptyOutbox(round),
      );
      const game = readGame(rules, { ...stored, moves, elapsed });
      if (!game.ok)
        return of(
          moves.length > stored.moves.length
            ? ServerActions.refused({ round })
            : ServerActions.unreadable(),
        );

      const id = gameIdOf(seat, view);
      playthrough.takeUp({
        id,
        playerId: seat.playerId,
        player: view.ownName,
        seeding: 'room',
        ...game.value,
      });
      if (document.hidden) playthrough.pause();
      const played$ = store.select(selectCurrent).pipe(
        filter((current) => current?.id === id),
        filter((current) => current !== null),
        distinctUntilChanged(Object.is, ({ phase, record }) =>
          [phase, record.moves.length, Math.floor(record.elapsed / REPORT_INTERVAL)].join(),
        ),
        map(({ record }) => SeatActions.played({ round, record, now: clock.now() })),
      );
      return concat(of(ServerActions.dealt({ round, record: stored })), played$);
    }

    const round$ = store.select(selectTurn).pipe(
      distinctUntilChanged(Object.is, (turn) => turn?.key),
      switchMap((turn) => {
        if (turn?.view.game !== rules.id) return EMPTY;
        const { seat, view } = turn;
        return askPatiently(line, 'game', {
          room: seat.room,
          secret: seat.secret,
          round: view.round,
        }).pipe(switchMap((reply) => (reply.ok ? takeUp(seat, view, reply.value) : EMPTY)));
      }),
    );

    return actions$.pipe(
      ofType(SeatActions.boardOpened),
      filter(({ game }) => game === rules.id),
      switchMap(() => round$.pipe(takeUntil(actions$.pipe(ofType(SeatActions.boardClosed))))),
    );
  },
  { functional: true },
);
