import type { GameRecord } from '@parlour/shared/rules';
import type { MahjongMove } from '../play/move';

type Moves = GameRecord<unknown, MahjongMove>['moves'];

/**
 * The moves with which a second try begins: those of a lost game, up to the board that it had
 * some steps before its end, and then one that marks it as helped.
 */
export function movesUpTo(moves: Moves, stepsAgo: number): Moves {
  let depth = 0;
  const depths = [0, ...moves.map(({ move }) => (depth += stepsMadeBy(move)))];
  const kept = moves.slice(0, depths.lastIndexOf(depth - stepsAgo));
  return [...kept, { at: kept.at(-1)?.at ?? 0, move: { kind: 'advice' } }];
}

function stepsMadeBy(move: MahjongMove): number {
  if (move.kind === 'undo') return -move.steps;
  return move.kind === 'advice' || move.kind === 'concede' ? 0 : 1;
}
