import type { Pair } from './play/board';
import type { Trail } from './play/history';

/** Whether a position can be won, and how. It is `unknown` if the solver ran out of time. */
export type Solution =
  | { readonly verdict: 'winnable'; readonly line: readonly Pair[] }
  | { readonly verdict: 'lost' | 'unknown' };

/** Where a lost game went wrong. `win` starts from the last position that could be won. */
export type Review =
  | {
      readonly verdict: 'lost-by-move';
      /** The pair that should have stayed. */
      readonly pair: Pair;
      /** How many moves, that one included, lead from the last winnable position to the present. */
      readonly movesAgo: number;
      readonly win: Trail;
    }
  | { readonly verdict: 'never-winnable' | 'unknown' };

/** The share of a layout's winnable deals that a simple strategy wins, or null if it has no such deal. */
export interface Rating {
  readonly verdict: 'rated';
  readonly winRate: number | null;
}

/** Why the solver gave no answer: its script could not be fetched, or it failed as it ran. */
export interface SolverFailure {
  readonly verdict: 'not-loaded' | 'broken';
}

/** What the play screen has to say of the latest request for help. */
export type Notice =
  | 'thinking'
  | 'hint'
  | 'no-hint'
  | 'undone'
  | 'redone'
  | 'rewound'
  | 'never-winnable'
  | 'shuffled'
  | 'no-shuffle'
  | 'unknown'
  | SolverFailure['verdict'];

/** The help that is on show during play. */
export interface Help {
  readonly notice: Notice | null;
  /** A pair that keeps the game winnable. */
  readonly hint: Pair | null;
  /** True once a hint has found that the game cannot be won, until the board may be winnable again. */
  readonly isLost: boolean;
  /** The coach's view of the board, or null while the coach is off. */
  readonly coach: (Solution | SolverFailure)['verdict'] | 'thinking' | null;
}
