import { deal, fullBoard, type Board, type Dealing, type Layout } from '@parlour/mahjong/model';
import {
  chooseAtRandom,
  chooseGreedily,
  clears,
  seedsOfGame,
  solveBoard,
  type Chooser,
} from '@parlour/mahjong/solver';
import { describeRefusal } from '@parlour/mahjong/wording';
import { accept, createDice, refuse, type Verdict } from '@parlour/shared/rules';

/** Who can play a batch. */
export const PLAYERS = ['random', 'greedy', 'solver'] as const;

/** All that settles how each game of a batch goes. */
export interface Batch {
  readonly layout: Layout;
  readonly dealing: Dealing;
  readonly player: (typeof PLAYERS)[number];
  readonly seed: number;
}

/** How a game went. It is `unknown` if the solver gave up before it had a verdict. */
export type Result = 'won' | 'lost' | 'unknown';

/** The solver's budget is in work rather than time, so that a seed's result is the same anywhere. */
const BUDGET_CHECKS = 10_000;

/** Deals and plays a batch's game of that index. Every player gets the same deals from a seed. */
export function playGame(
  { layout, dealing, player, seed }: Batch,
  index: number,
  budgetChecks = BUDGET_CHECKS,
): Verdict<Result> {
  const seeds = seedsOfGame(seed, index);
  const setup = deal({ layout, dealing, mode: 'classic' }, seeds.dealing);
  if (!setup.ok) return refuse(describeRefusal(setup.reason));

  const board = fullBoard(layout.places, setup.value.faces);
  const choose = chooserFor(player, board, budgetChecks);
  if (typeof choose === 'string') return accept(choose);
  return accept(clears(board, choose, createDice(seeds.playing)) ? 'won' : 'lost');
}

/** How a player will move on a board, or the solver's reason for not playing it. */
function chooserFor(
  player: Batch['player'],
  board: Board,
  budgetChecks: number,
): Chooser | 'lost' | 'unknown' {
  if (player === 'random') return chooseAtRandom;
  if (player === 'greedy') return chooseGreedily;
  let checks = 0;
  const solution = solveBoard(board, () => ++checks > budgetChecks);
  if (solution.verdict !== 'winnable') return solution.verdict;
  const line = [...solution.line];
  return () => line.shift() ?? null;
}
