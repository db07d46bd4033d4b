import type { ActionReducer } from '@ngrx/store';
import { filter, type MonoTypeOperatorFunction } from 'rxjs';

// All games share one set of actions, so whatever belongs to one game must pass over the others'.

/** Lets through, in an effect, only the actions that name the game `id`. */
export function ofGame<Named extends { game: string }>(
  id: string,
): MonoTypeOperatorFunction<Named> {
  return filter(({ game }) => game === id);
}

/** Keeps from a reducer every action that names a game other than `id`. */
export function forGame<State>(id: string, reducer: ActionReducer<State>): ActionReducer<State> {
  return (state, action) =>
    state && 'game' in action && action.game !== id ? state : reducer(state, action);
}
