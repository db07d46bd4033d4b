import { accept, refuse, type GameRules, type Verdict } from '@parlour/shared/rules';
import { lossOf, outcomeOf, type MahjongSummary } from './final/ending';
import { fullBoard, openPairCount } from './play/board';
import { redo, remove, shuffle, undo, type History } from './play/history';
import { moveSchema, type MahjongMove, type MoveRefusal } from './play/move';
import { categoryOf, setupSchema, type MahjongSetup } from './startup/setup';

/** A game of Mahjong solitaire. The selection is no part of it. */
export interface MahjongState extends History {
  /** Whether a dead board ends the game: always in Classic, and in Relaxed once it is conceded. */
  readonly isDeadEndFinal: boolean;
  /** Set for good by a hint, the coach, an undo, a rewind or a shuffle. */
  readonly helpUsed: boolean;
  /** The play time of the latest move, which for a finished game is the time that it took. */
  readonly lastMoveAt: number;
}

/** Mahjong solitaire: remove matching pairs of exposed tiles until none is left. */
export const mahjongRules: GameRules<
  MahjongSetup,
  MahjongState,
  MahjongMove,
  MoveRefusal,
  MahjongSummary
> = {
  id: 'mahjong',
  version: 1,
  setupSchema,
  moveSchema,
  start: ({ layout, faces, mode }) => ({
    board: fullBoard(layout.places, faces),
    past: [],
    future: [],
    isDeadEndFinal: mode !== 'relaxed',
    helpUsed: false,
    lastMoveAt: 0,
  }),
  play(state, move, at) {
    const verdict = changeBy(state, move);
    if (!verdict.ok) return verdict;
    const isHelp = move.kind !== 'remove' && move.kind !== 'concede';
    return accept({
      ...state,
      ...verdict.value,
      helpUsed: state.helpUsed || isHelp,
      lastMoveAt: at,
    });
  },
  outcome({ board, isDeadEndFinal, helpUsed, lastMoveAt }) {
    const outcome = outcomeOf(board, lastMoveAt, helpUsed);
    return outcome?.result === 'win' || isDeadEndFinal ? outcome : null;
  },
  soFar: ({ board, helpUsed }) => lossOf(board, helpUsed),
  category: categoryOf,
};

function changeBy(
  state: MahjongState,
  move: MahjongMove,
): Verdict<Partial<MahjongState>, MoveRefusal> {
  switch (move.kind) {
    case 'remove':
      return remove(state, move.pair);
    case 'undo':
      return undo(state, move.steps);
    case 'redo':
      return redo(state);
    case 'shuffle':
      return shuffle(state, move.faces);
    case 'advice':
      return accept({});
    case 'concede':
      return openPairCount(state.board) === 0
        ? accept({ isDeadEndFinal: true })
        : refuse({ kind: 'pair-open' });
  }
}
