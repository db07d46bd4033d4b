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
  | 'unknown';

/** The help that is on show during play. */
export interface Help {
  readonly notice: Notice | null;
  /** A pair that keeps the game winnable. */
  readonly hint: Pair | null;
  /** The coach's view of the board, or null while the coach is off. */
  readonly coach: Solution['verdict'] | 'thinking' | null;
}
