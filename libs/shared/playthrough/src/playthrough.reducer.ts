import { createReducer, on, type ActionReducer } from '@ngrx/store';
import { accept, begin, hasBegun, refuse, sittingOf } from '@parlour/shared/rules';
import type { Game, StartFailure } from './game';
import { forGame } from './one-game';
import { catchUp, takeUp, tryMove, type Playthrough, type Restored } from './playthrough';
import {
  ClockActions,
  DealerActions,
  PlayerActions,
  SaveActions,
  ScoreActions,
} from './playthrough.actions';
import { canResume, EMPTY_SLICE, unrecordedOf, type PlaythroughSlice } from './playthrough.slice';

/** The reducer that every game uses, bound to one game's rules. */
export function createPlaythroughReducer<Options, Setup extends Options, State, Move>(
  game: Game<Options, Setup, State, Move>,
): ActionReducer<PlaythroughSlice<Options, Setup, State, Move>> {
  type Slice = PlaythroughSlice<Options, Setup, State, Move>;
  type Current = Playthrough<Setup, State, Move>;

  const { rules, recordsOn } = game;

  /** Hands a game that has ended to the final screen, once. */
  function finish(slice: Slice): Slice {
    const { current, finished } = slice;
    if (!current?.outcome || current.id === finished?.id) return slice;
    return { ...slice, finished: { ...current, outcome: current.outcome }, standings: null };
  }

  function withCurrent(slice: Slice, current: Current): Slice {
    if (current === slice.current) return slice;
    return recordsOn === 'end' ? finish({ ...slice, current }) : { ...slice, current };
  }

  function update(slice: Slice, change: (current: Current) => Current): Slice {
    return slice.current && !slice.isStale ? withCurrent(slice, change(slice.current)) : slice;
  }

  function giveUp(slice: Slice): Slice {
    return { ...slice, current: null, isStale: false, givenUp: unrecordedOf(slice) };
  }

  /** A game with a clock comes back paused. */
  function comeBackTo(restored: Restored, now: number): Current {
    const own = restored as Restored<Setup, State, Move>;
    const clock = game.clock(own.record.setup);
    if (clock === 'none') return takeUp(own, 'running', now);
    return takeUp(own, clock === 'waits' && !hasBegun(own.record) ? 'ready' : 'paused', now);
  }

  // The casts below are safe because an action reaches only the slice of the game that it names.
  const reducer = createReducer<Slice>(
    EMPTY_SLICE,
    on(DealerActions.dealt, (slice, { setup, seed, replaces, now, ...sitting }): Slice => {
      const dealt = { ...sittingOf(sitting), ...begin(rules, setup as Setup, seed) };
      const phase = game.clock(dealt.record.setup) === 'waits' ? 'ready' : 'running';
      const cleared = slice.current?.id === replaces ? giveUp(slice) : slice;
      return withCurrent(
        { ...cleared, isStale: false, isRestoring: false },
        takeUp(dealt, phase, now),
      );
    }),
    on(PlayerActions.arrived, PlayerActions.claimed, (slice): Slice => ({
      ...slice,
      isRestoring: slice.isStale || !canResume(slice),
    })),
    on(PlayerActions.satDown, (slice): Slice => ({ ...slice, isOnScreen: true })),
    on(PlayerActions.left, (slice): Slice => ({ ...slice, isOnScreen: false })),
    on(SaveActions.restored, (slice, { saved, recorded, now }): Slice => {
      let next: Slice = slice.isStale
        ? { ...EMPTY_SLICE, isOnScreen: slice.isOnScreen }
        : { ...slice, isRestoring: false };
      if (recorded && !next.finished)
        next = finish({ ...next, current: comeBackTo(recorded, now) });
      return saved ? withCurrent(next, comeBackTo(saved, now)) : next;
    }),
    on(SaveActions.overtaken, (slice, { id }): Slice => {
      const { current, finished } = slice;
      const standings =
        id === finished?.id ? refuse('The game went on in another tab.') : slice.standings;
      if (id !== current?.id || slice.isStale) return { ...slice, standings };
      const phase = current.outcome ? 'over' : 'paused';
      return { ...slice, standings, isStale: true, current: { ...current, phase } };
    }),
    on(SaveActions.removed, (slice, { id }): Slice =>
      id === slice.current?.id ? { ...slice, current: null, isStale: false } : slice,
    ),
    on(SaveActions.erased, (): Slice => EMPTY_SLICE),
    on(DealerActions.failed, (slice, { failure }): Slice => ({
      ...slice,
      failure: failure as StartFailure<Options>,
    })),
    on(
      PlayerActions.failureDismissed,
      PlayerActions.gameRequested,
      PlayerActions.left,
      (slice): Slice => ({ ...slice, failure: null }),
    ),
    on(PlayerActions.moved, (slice, { move, now }): Slice =>
      update(slice, (current) => tryMove(rules, catchUp(rules, current, now), move as Move)),
    ),
    on(ClockActions.ticked, (slice, { now }): Slice =>
      update(slice, (current) => catchUp(rules, current, now)),
    ),
    on(PlayerActions.interrupted, (slice, { now }): Slice =>
      update(slice, (current) => {
        if (game.clock(current.record.setup) === 'none') return current;
        const latest = catchUp(rules, current, now);
        return latest.phase === 'running' ? { ...latest, phase: 'paused' } : latest;
      }),
    ),
    on(PlayerActions.resumed, (slice, { now }): Slice =>
      update(slice, (current) =>
        current.phase === 'paused' || current.phase === 'ready'
          ? { ...current, phase: 'running', banked: current.record.elapsed, runningSince: now }
          : current,
      ),
    ),
    on(PlayerActions.continued, finish),
    on(PlayerActions.abandoned, giveUp),
    on(ScoreActions.recorded, (slice, { id, standings }): Slice =>
      id === slice.finished?.id ? { ...slice, standings: accept(standings) } : slice,
    ),
    on(ScoreActions.failed, (slice, { id, reason }): Slice =>
      id === slice.finished?.id ? { ...slice, standings: refuse(reason) } : slice,
    ),
  );

  return forGame(rules.id, reducer);
}
