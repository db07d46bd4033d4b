import { isExposed, isOnBoard, tilesOnBoard, type Board, type Pair } from '@parlour/mahjong/model';
import { labelsOf } from './solve';

/**
 * What is left of an earlier winning line, if that still wins this board, or else null.
 * It does whenever the player has kept to the line's pairs, in any order.
 */
export function followLine(board: Board, line: readonly Pair[]): Pair[] | null {
  const rest = line.filter((pair) => pair.some((tile) => isOnBoard(board, tile)));
  const labels = labelsOf(board);
  const eliminated = [...board.eliminated];
  const now = { ...board, eliminated };
  for (const [one, other] of rest) {
    if (labels[one] !== labels[other] || !isExposed(now, one) || !isExposed(now, other))
      return null;
    eliminated[one] = eliminated[other] = true;
  }
  return tilesOnBoard(now).length === 0 ? rest : null;
}
