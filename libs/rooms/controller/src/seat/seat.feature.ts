import { createFeature, createReducer, createSelector, on } from '@ngrx/store';
import type { Seat } from '@parlour/rooms/data';
import {
  afterReceipt,
  emptyOutbox,
  nextParcel,
  outboxAfter,
  withPlayed,
  type Outbox,
  type PlayerView,
} from '@parlour/rooms/model';
import { SeatActions, ServerActions } from './seat.actions';

interface State {
  readonly seat: Seat | null;
  /** Null until the server has sent it. */
  readonly view: PlayerView | null;
  readonly isConnected: boolean;
  readonly wasTurnedAway: boolean;
  /** Whether the server has dealt a game that needs a newer version of this page. */
  readonly isOutOfDate: boolean;
  readonly offset: number;
  /** One for each round that the server has not closed, the earliest first. */
  readonly outboxes: readonly Outbox[];
  /** How often the game has had to go back to the server's log. */
  readonly rewinds: number;
}

const EMPTY: State = {
  seat: null,
  view: null,
  isConnected: false,
  wasTurnedAway: false,
  isOutOfDate: false,
  offset: 0,
  outboxes: [],
  rewinds: 0,
};

/** This tab's place in a room, and its moves on their way to the server. */
export const seatFeature = createFeature({
  name: 'roomSeat',
  reducer: createReducer(
    EMPTY,
    on(SeatActions.taken, (_, { seat, outboxes }): State => ({ ...EMPTY, seat, outboxes })),
    on(SeatActions.left, (): State => EMPTY),
    on(ServerActions.turnedAway, (): State => ({ ...EMPTY, wasTurnedAway: true })),
    on(ServerActions.connected, (state, { offset }): State => ({
      ...state,
      offset,
      isConnected: true,
    })),
    on(ServerActions.disconnected, (state): State => ({ ...state, isConnected: false })),
    // Even a player who made no move says so, or their row of the report would stay incomplete.
    on(ServerActions.viewed, (state, { view }): State =>
      view.status === 'incomplete'
        ? put({ ...state, view }, view.round, outboxOf(state, view.round))
        : { ...state, view },
    ),
    on(ServerActions.dealt, (state, { round, record }): State =>
      put(state, round, outboxAfter(record, outboxOf(state, round))),
    ),
    on(SeatActions.played, (state, { round, record, now }): State => {
      const outbox = state.outboxes.find((each) => each.round === round);
      return outbox ? put(state, round, withPlayed(outbox, record, now + state.offset)) : state;
    }),
    on(ServerActions.stored, (state, { round, count, elapsed }): State => {
      const outbox = afterReceipt(outboxOf(state, round), { count }, elapsed);
      return outbox ? put(state, round, outbox) : rewind(state, round);
    }),
    on(ServerActions.unreadable, (state): State => ({ ...state, isOutOfDate: true })),
    on(ServerActions.closed, (state, { round }): State => put(state, round, null)),
    on(ServerActions.refused, (state, { round }): State => rewind(state, round)),
  ),
  extraSelectors: ({ selectOutboxes, selectView }) => ({
    /** What is to be sent next, or null. */
    selectParcel: createSelector(selectOutboxes, selectView, (outboxes, view) => {
      if (!view) return null;
      const isOver = ({ round }: Outbox): boolean => round < view.round || view.phase === 'ended';
      return outboxes.flatMap((outbox) => nextParcel(outbox, isOver(outbox)) ?? [])[0] ?? null;
    }),
  }),
});

function outboxOf({ outboxes }: State, round: number): Outbox {
  return outboxes.find((each) => each.round === round) ?? emptyOutbox(round);
}

function put(state: State, round: number, outbox: Outbox | null): State {
  const others = state.outboxes.filter((each) => each.round !== round);
  return {
    ...state,
    outboxes: [...others, ...(outbox ? [outbox] : [])].sort(
      (one, other) => one.round - other.round,
    ),
  };
}

function rewind(state: State, round: number): State {
  return {
    ...put(state, round, null),
    rewinds: state.rewinds + Number(round === state.view?.round),
  };
}

/** The id of a player's game in a round, under which their own scores keep it on any device. */
export function gameIdOf({ room }: Seat, { round, number }: PlayerView): string {
  return ['room', room, round, number].join('.');
}
