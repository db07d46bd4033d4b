import { accept, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { outcomeOf } from './final/ending';
import { fullBoard, removePair, type Board, type Pair } from './play/board';
import { categoryOf, setupSchema, type MahjongSetup } from './startup/setup';

/** A game of Mahjong solitaire. The selection is no part of it. */
export interface MahjongState {
  readonly board: Board;
  /** The play time of the latest move, which for a finished game is the time that it took. */
  readonly lastMoveAt: number;
}

/** The one thing a player can do: take a matching pair off the board. */
export interface MahjongMove {
  readonly kind: 'remove';
  readonly pair: Pair;
}

/** Mahjong solitaire: remove matching pairs of exposed tiles until none is left. */
export const mahjongRules: GameRules<MahjongSetup, MahjongState, MahjongMove> = {
  id: 'mahjong',
  version: 1,
  setupSchema,
  moveSchema: v.object({
    kind: v.literal('remove'),
    pair: v.strictTuple([v.number(), v.number()]),
  }),
  start: ({ layout, faces }) => ({ board: fullBoard(layout.places, faces), lastMoveAt: 0 }),
  play({ board }, { pair }, at) {
    const verdict = removePair(board, pair);
    return verdict.ok ? accept({ board: verdict.value, lastMoveAt: at }) : verdict;
  },
  outcome: ({ board, lastMoveAt }) => outcomeOf(board, lastMoveAt),
  category: categoryOf,
};
