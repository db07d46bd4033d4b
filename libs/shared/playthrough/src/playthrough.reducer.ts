import { createReducer, on, type ActionReducer } from '@ngrx/store';
import {
  accept,
  begin,
  refuse,
  type Outcome,
  type Standing,
  type Verdict,
} from '@parlour/shared/rules';
import type { Game, StartFailure } from './game';
import { forGame } from './one-game';
import { catchUp, tryMove, type Playthrough } from './playthrough';
import { ClockActions, DealerActions, PlayerActions, ScoreActions } from './playthrough.actions';

/** A playthrough that has ended. */
export type Finished<Setup = unknown, State = unknown, Move = unknown> = Playthrough<
  Setup,
  State,
  Move
> & {
  readonly outcome: Outcome;
};

/** One game's part of the store. */
export interface PlaythroughSlice<Options, Setup, State, Move> {
  /** What the play screen shows. */
  readonly current: Playthrough<Setup, State, Move> | null;
  /** What the final screen shows. It outlasts the start of the next game. */
  readonly finished: Finished<Setup, State, Move> | null;
  /** The finished game's top ten, or why it was not stored; null until storage has answered. */
  readonly standings: Verdict<Standing[]> | null;
  readonly failure: StartFailure<Options> | null;
}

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
    return slice.current ? withCurrent(slice, change(slice.current)) : slice;
  }

  // The casts below are safe because an action reaches only the slice of the game that it names.
  const reducer = createReducer<Slice>(
    { current: null, finished: null, standings: null, failure: null },
    on(DealerActions.dealt, (slice, { id, player, setup, seed, seeding, now }): Slice => {
      const progress = begin(rules, setup as Setup, seed);
      const waits = game.clock(progress.record.setup) === 'waits';
      const phase = progress.outcome ? 'over' : waits ? 'ready' : 'running';
      const stopwatch = { banked: 0, runningSince: now };
      return withCurrent(slice, {
        ...progress,
        ...stopwatch,
        id,
        player,
        seeding,
        phase,
        refusal: null,
      });
    }),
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
    on(PlayerActions.abandoned, (slice): Slice => ({ ...slice, current: null })),
    on(ScoreActions.recorded, (slice, { id, standings }): Slice =>
      id === slice.finished?.id ? { ...slice, standings: accept(standings) } : slice,
    ),
    on(ScoreActions.failed, (slice, { id, reason }): Slice =>
      id === slice.finished?.id ? { ...slice, standings: refuse(reason) } : slice,
    ),
  );

  return forGame(rules.id, reducer);
}
