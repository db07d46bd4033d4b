import { createActionGroup, props } from '@ngrx/store';
import type { Seeding, Standing } from '@parlour/shared/rules';
import type { GameRequest, StartFailure } from './game';

// Every game shares these actions. `game` is the id of the rules whose slice should answer, and
// `now` is a reading of the `Clock`, since a reducer may not take one itself.

/** What the player does. `interrupted` is looking away, and pauses whichever game is running. */
export const PlayerActions = createActionGroup({
  source: 'Player',
  events: {
    'Game Requested': props<{ game: string; request: GameRequest }>(),
    Moved: props<{ game: string; move: unknown; now: number }>(),
    Interrupted: props<{ now: number }>(),
    Resumed: props<{ game: string; now: number }>(),
    Continued: props<{ game: string }>(),
    Abandoned: props<{ game: string }>(),
    Left: props<{ game: string }>(),
    'Failure Dismissed': props<{ game: string }>(),
  },
});

/** How a request for a game turned out. */
export const DealerActions = createActionGroup({
  source: 'Dealer',
  events: {
    Dealt: props<{
      game: string;
      id: string;
      player: string;
      setup: unknown;
      seed: number;
      seeding: Seeding;
      now: number;
    }>(),
    Failed: props<{ game: string; failure: StartFailure }>(),
  },
});

/** A displayed second or a deadline has come. */
export const ClockActions = createActionGroup({
  source: 'Clock',
  events: { Ticked: props<{ game: string; now: number }>() },
});

/** How storing the result of the playthrough `id` turned out. */
export const ScoreActions = createActionGroup({
  source: 'Score DAO',
  events: {
    Recorded: props<{ game: string; id: string; standings: Standing[] }>(),
    Failed: props<{ game: string; id: string; reason: string }>(),
  },
});
