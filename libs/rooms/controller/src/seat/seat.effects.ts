import { inject } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { createEffect } from '@ngrx/effects';
import { createSelector, Store, type Action } from '@ngrx/store';
import { PLAYER_LINE, SeatDao, type Seat } from '@parlour/rooms/data';
import { nextParcel, unsent, type Answers, type Parcel, type Reply } from '@parlour/rooms/model';
import { Clock } from '@parlour/shared/playthrough';
import { CurrentPlayer } from '@parlour/shared/preferences';
import {
  defer,
  EMPTY,
  filter,
  map,
  merge,
  of,
  repeat,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { askPatiently } from '../patiently';
import { SeatActions, ServerActions } from './seat.actions';
import { seatFeature } from './seat.feature';

/** The least time between two messages of moves, in milliseconds. */
const PACE = 100;

const { selectSeat, selectParcel, selectOutboxes } = seatFeature;

/** Holds the line open while a seat is taken, and enters its room again after every break. */
export const stayInRoom = createEffect(
  (
    store = inject(Store),
    line = inject(PLAYER_LINE),
    seats = inject(SeatDao),
    clock = inject(Clock),
  ) => {
    function turnedAway(seat: Seat): Action {
      seats.forget(seat);
      return ServerActions.turnedAway();
    }
    return store.select(selectSeat).pipe(
      switchMap((seat) => {
        if (!seat) return EMPTY;
        const entered$ = askPatiently(line, 'enter', { room: seat.room, secret: seat.secret }).pipe(
          map((reply) =>
            reply.ok
              ? ServerActions.connected({ offset: reply.value.now - clock.now() })
              : turnedAway(seat),
          ),
        );
        return merge(
          line.views$.pipe(
            map((view) => (view ? ServerActions.viewed({ view }) : turnedAway(seat))),
          ),
          line.isConnected$.pipe(
            switchMap((isConnected) => (isConnected ? entered$ : of(ServerActions.disconnected()))),
          ),
        );
      }),
    );
  },
  { functional: true },
);

const selectSender = createSelector(selectSeat, selectParcel, (seat, parcel) => parcel && seat);

/** Sends whatever the server has yet to get, one message at a time. No move waits for this. */
export const sendMoves = createEffect(
  (store = inject(Store), line = inject(PLAYER_LINE)) => {
    const next = store.selectSignal(selectParcel);
    function send({ room, secret }: Seat): Observable<Action> {
      const parcel = next();
      if (!parcel) return EMPTY;
      return askPatiently(line, 'moves', { room, secret, ...parcel }).pipe(
        map((reply) => actionFor(parcel, reply)),
      );
    }
    return store
      .select(selectSender)
      .pipe(
        switchMap((seat) => (seat ? defer(() => send(seat)).pipe(repeat({ delay: PACE })) : EMPTY)),
      );
  },
  { functional: true },
);

const selectMail = createSelector(selectSeat, selectOutboxes, (seat, outboxes) => ({
  seat,
  outboxes,
}));

/** Keeps the moves that have not been acknowledged, so that they outlast a reload or a closed tab. */
export const keepUnsent = createEffect(
  (store = inject(Store), seats = inject(SeatDao)) => {
    return store.select(selectMail).pipe(
      tap(({ seat, outboxes }) => {
        if (seat)
          seats.writeOutboxes(seat, outboxes.filter((each) => nextParcel(each, false)).map(unsent));
      }),
    );
  },
  { functional: true, dispatch: false },
);

/** A seat is one player's, so the tab gets up from it when another takes the device. */
export const leaveWithPlayer = createEffect(
  (store = inject(Store), player = inject(CurrentPlayer)) => {
    const seat = store.selectSignal(selectSeat);
    return toObservable(player.id).pipe(
      filter((id) => (seat()?.playerId ?? id) !== id),
      map(() => SeatActions.left()),
    );
  },
  { functional: true },
);

function actionFor({ round, elapsed }: Parcel, reply: Reply<Answers['moves']>): Action {
  if (!reply.ok) {
    const { reason } = reply;
    return reason.kind === 'gap'
      ? ServerActions.stored({ round, count: reason.figures.count, elapsed: 0 })
      : ServerActions.refused({ round });
  }
  const { count, isClosed } = reply.value;
  return isClosed
    ? ServerActions.closed({ round })
    : ServerActions.stored({ round, count, elapsed });
}
