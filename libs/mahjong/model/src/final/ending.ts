import { itemAt, type Message, type Outcome } from '@parlour/shared/rules';
import { blockersOf, openPairCount, tilesOnBoard, type Board } from '../play/board';

/** The first figure of a loss's rank, which puts it after wins with and without help. */
export const LOSSES = 2;

/** How a board ends. `stacked` is the loss in which the last two tiles lie one on the other. */
export type Ending = 'cleared' | 'stacked' | 'stuck';

/** The time that a win took, or the tiles that a loss left. */
export type MahjongSummary =
  | Message<'cleared', { seconds: number; helpUsed: boolean }>
  | Message<'stuck', { tiles: number; helpUsed: boolean }>;

/** Why nothing more can be done on a board, or null while a pair can be removed. */
export function endingOf(board: Board): Ending | null {
  const tiles = tilesOnBoard(board);
  if (tiles.length === 0) return 'cleared';
  if (openPairCount(board) > 0) return null;
  const isCovered = (tile: number): boolean => blockersOf(board, tile).above.length > 0;
  return tiles.length === 2 && tiles.some(isCovered) ? 'stacked' : 'stuck';
}

/**
 * Wins rank first, by their whole seconds, and then wins that used help. Losses follow, by the
 * fewest tiles left, and again those that used help come after.
 */
export function outcomeOf(
  board: Board,
  time: number,
  helpUsed: boolean,
): Outcome<MahjongSummary> | null {
  if (!endingOf(board)) return null;
  if (tilesOnBoard(board).length > 0) return lossOf(board, helpUsed);
  const seconds = Math.floor(time / 1000);
  const [score, figures] = [board.places.length / 2, { seconds, helpUsed }];
  return {
    result: 'win',
    score,
    rank: [Number(helpUsed), 0, seconds * 1000],
    kind: 'cleared',
    figures,
  };
}

/** The outcome of a game that gets no further than this board. */
export function lossOf(board: Board, helpUsed: boolean): Outcome<MahjongSummary> {
  const tiles = tilesOnBoard(board).length;
  const [score, rank] = [(board.places.length - tiles) / 2, [LOSSES + Number(helpUsed), tiles, 0]];
  return { result: 'loss', score, rank, kind: 'stuck', figures: { tiles, helpUsed } };
}

/** The whole seconds that a win took, read back from its outcome. */
export function secondsOf({ rank }: Outcome): number {
  return Math.floor(itemAt(rank, 2) / 1000);
}

/** Whether a finished game used help, read back from its outcome. */
export function wasHelped({ rank }: Outcome): boolean {
  return itemAt(rank, 0) % LOSSES === 1;
}
