import { boardAlong, type Review, type Trail } from '@parlour/mahjong/model';
import { itemAt } from '@parlour/shared/rules';
import { solveBoard, type Budget } from './solve';

/**
 * Finds the move that lost a game, given a trail whose last position is lost. Every position
 * before a winnable one is winnable too, so the move is found by halving.
 */
export function reviewLoss(trail: Trail, isOutOfTime: Budget): Review {
  const opening = solveBoard(trail.start, isOutOfTime);
  if (opening.verdict !== 'winnable') {
    return { verdict: opening.verdict === 'lost' ? 'never-winnable' : 'unknown' };
  }

  let { line } = opening;
  let [winnable, lost] = [0, trail.pairs.length];
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const solution = solveBoard(boardAlong(trail, middle), isOutOfTime);
    if (solution.verdict === 'unknown') return { verdict: 'unknown' };
    if (solution.verdict === 'winnable') [winnable, line] = [middle, solution.line];
    else lost = middle;
  }
  return {
    verdict: 'lost-by-move',
    pair: itemAt(trail.pairs, winnable),
    movesAgo: trail.pairs.length - winnable,
    win: { start: boardAlong(trail, winnable), pairs: line },
  };
}
