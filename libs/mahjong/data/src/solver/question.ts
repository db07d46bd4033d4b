import type { Board, Pair, Review, Solution, Trail } from '@parlour/mahjong/model';
import {
  followLine,
  reviewLoss,
  shuffleBoard,
  solveBoard,
  type Shuffle,
} from '@parlour/mahjong/solver';

/** How long the solver may think about one question, in milliseconds. */
const BUDGET = 5000;

/** What can be asked of the worker. */
export type Question =
  | { readonly kind: 'solve'; readonly board: Board; readonly lastLine: readonly Pair[] }
  | { readonly kind: 'review'; readonly trail: Trail }
  | { readonly kind: 'shuffle'; readonly board: Board; readonly seed: number };

/** The worker's whole job. */
export function answer(question: Question): Solution | Review | Shuffle {
  const deadline = performance.now() + BUDGET;
  const isOutOfTime = (): boolean => performance.now() > deadline;
  switch (question.kind) {
    case 'solve': {
      const line = followLine(question.board, question.lastLine);
      return line ? { verdict: 'winnable', line } : solveBoard(question.board, isOutOfTime);
    }
    case 'review':
      return reviewLoss(question.trail, isOutOfTime);
    case 'shuffle':
      return shuffleBoard(question.board, question.seed, isOutOfTime);
  }
}
