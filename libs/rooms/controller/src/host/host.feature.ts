import {
  createActionGroup,
  createFeature,
  createReducer,
  emptyProps,
  on,
  props,
} from '@ngrx/store';
import type { HostView } from '@parlour/rooms/model';

/** What happens on a host's screen of one room. */
export const HostActions = createActionGroup({
  source: 'Room Host',
  events: {
    Opened: props<{ room: string }>(),
    Closed: emptyProps(),
    'Line Changed': props<{ isConnected: boolean }>(),
    /** Null says that the room is gone, or is not this key's. */
    Viewed: props<{ view: HostView | null }>(),
  },
});

interface State {
  readonly room: string | null;
  readonly view: HostView | null;
  readonly isConnected: boolean;
  readonly isRefused: boolean;
}

const EMPTY: State = { room: null, view: null, isConnected: false, isRefused: false };

/** The room that a host is watching. */
export const hostFeature = createFeature({
  name: 'roomHost',
  reducer: createReducer(
    EMPTY,
    on(HostActions.opened, (_, { room }): State => ({ ...EMPTY, room })),
    on(HostActions.closed, (): State => EMPTY),
    on(HostActions.lineChanged, (state, { isConnected }): State => ({ ...state, isConnected })),
    on(HostActions.viewed, (state, { view }): State => ({ ...state, view, isRefused: !view })),
  ),
});
