import { clockTime, counted, itemAt, type Outcome } from '@parlour/shared/rules';
import { blockersOf, hasOpenPair, tilesOnBoard, type Board } from '../play/board';

/** How a board ends. `stacked` is the loss in which the last two tiles lie one on the other. */
export type Ending = 'cleared' | 'stacked' | 'stuck';

/** Why nothing more can be done on a board, or null while a pair can be removed. */
export function endingOf(board: Board): Ending | null {
  const tiles = tilesOnBoard(board);
  if (tiles.length === 0) return 'cleared';
  if (hasOpenPair(board)) return null;
  const isCovered = (tile: number): boolean => blockersOf(board, tile).above.length > 0;
  return tiles.length === 2 && tiles.some(isCovered) ? 'stacked' : 'stuck';
}

/** Wins rank by time. Losses come after them, by the fewest tiles left. */
export function outcomeOf(board: Board, time: number): Outcome | null {
  if (!endingOf(board)) return null;
  const left = tilesOnBoard(board).length;
  return {
    result: left === 0 ? 'win' : 'loss',
    score: (board.places.length - left) / 2,
    rank: [left, time],
    summary:
      left === 0
        ? `Cleared in ${clockTime(Math.floor(time / 1000))}`
        : `${counted(left, 'tile')} left`,
  };
}

/** The whole seconds that a finished game took, read back from its outcome. */
export function secondsOf({ rank }: Outcome): number {
  return Math.floor(itemAt(rank, 1) / 1000);
}
