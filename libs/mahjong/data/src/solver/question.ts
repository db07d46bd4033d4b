import { generateToOrder, type Generated, type Order } from '@parlour/mahjong/generator';
import {
  RATING_GAMES,
  type Board,
  type Layout,
  type Pair,
  type Rating,
  type Review,
  type Solution,
  type Trail,
} from '@parlour/mahjong/model';
import {
  followLine,
  reviewLoss,
  shuffleBoard,
  solveBoard,
  winRateOf,
  type Shuffle,
} from '@parlour/mahjong/solver';

/** How long the solver may think about one question, in milliseconds. */
const BUDGET = 5000;

/** What can be asked of the worker. */
export type Question =
  | { readonly kind: 'solve'; readonly board: Board; readonly lastLine: readonly Pair[] }
  | { readonly kind: 'review'; readonly trail: Trail }
  | { readonly kind: 'shuffle'; readonly board: Board; readonly seed: number }
  | { readonly kind: 'rate'; readonly layout: Layout }
  | { readonly kind: 'generate'; readonly order: Order };

/** What the worker can say. */
export type Answer = Solution | Review | Shuffle | Rating | Generated;

/** The worker's whole job. */
export function answer(question: Question): Answer {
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
    case 'rate':
      return { verdict: 'rated', winRate: winRateOf(question.layout, RATING_GAMES, isOutOfTime) };
    case 'generate':
      // It has no time limit, so that an order gives the same layout on a slow device.
      return generateToOrder(question.order, (layout, games) => winRateOf(layout, games) ?? 0);
  }
}
