import { clockTime, counted, itemAt, type Outcome } from '@parlour/shared/rules';
import { blockersOf, openPairCount, tilesOnBoard, type Board } from '../play/board';

/** How a board ends. `stacked` is the loss in which the last two tiles lie one on the other. */
export type Ending = 'cleared' | 'stacked' | 'stuck';

/** Why nothing more can be done on a board, or null while a pair can be removed. */
export function endingOf(board: Board): Ending | null {
  const tiles = tilesOnBoard(board);
  if (tiles.length === 0) return 'cleared';
  if (openPairCount(board) > 0) return null;
  const isCovered = (tile: number): boolean => blockersOf(board, tile).above.length > 0;
  return tiles.length === 2 && tiles.some(isCovered) ? 'stacked' : 'stuck';
}

/**
 * Wins rank by time, and losses after them by the fewest tiles left.
 * Every result that used help ranks after every one that did not.
 */
export function outcomeOf(board: Board, time: number, helpUsed: boolean): Outcome | null {
  if (!endingOf(board)) return null;
  const left = tilesOnBoard(board).length;
  const summary =
    left === 0
      ? `Cleared in ${clockTime(Math.floor(time / 1000))}`
      : `${counted(left, 'tile')} left`;
  return {
    result: left === 0 ? 'win' : 'loss',
    score: (board.places.length - left) / 2,
    rank: [Number(helpUsed), left, time],
    summary: helpUsed ? `${summary}, with help` : summary,
  };
}

/** The whole seconds that a finished game took, read back from its outcome. */
export function secondsOf({ rank }: Outcome): number {
  return Math.floor(itemAt(rank, 2) / 1000);
}

/** Whether a finished game used help, read back from its outcome. */
export function wasHelped({ rank }: Outcome): boolean {
  return rank[0] === 1;
}
