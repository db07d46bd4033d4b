import { createActionGroup, emptyProps, props } from '@ngrx/store';
import type { Seat } from '@parlour/rooms/data';
import type { Outbox, PlayerView } from '@parlour/rooms/model';
import type { GameRecord } from '@parlour/shared/rules';

/** What the player does. `now` is a reading of the `Clock`. */
export const SeatActions = createActionGroup({
  source: 'Room Seat',
  events: {
    Taken: props<{ seat: Seat; outboxes: readonly Outbox[] }>(),
    Left: emptyProps(),
    'Board Opened': props<{ game: string }>(),
    'Board Closed': emptyProps(),
    Played: props<{ round: number; record: GameRecord; now: number }>(),
  },
});

/** What the server says to a player. */
export const ServerActions = createActionGroup({
  source: 'Room Server',
  events: {
    /** `offset` is its clock less the `Clock`. */
    Connected: props<{ offset: number }>(),
    Disconnected: emptyProps(),
    Viewed: props<{ view: PlayerView }>(),
    /** The token no longer works. */
    'Turned Away': emptyProps(),
    Dealt: props<{ round: number; record: GameRecord }>(),
    /** Its deal is one that this version cannot play. */
    Unreadable: emptyProps(),
    /** It has so many moves of a round, and so much of its play time. */
    Stored: props<{ round: number; count: number; elapsed: number }>(),
    /** It has all of a round that it will take. */
    Closed: props<{ round: number }>(),
    Refused: props<{ round: number }>(),
  },
});
