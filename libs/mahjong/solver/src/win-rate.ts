import { deal, fullBoard, removePair, type Board, type Layout } from '@parlour/mahjong/model';
import { createDice, drawAt, type Dice } from '@parlour/shared/rules';
import { chooseGreedily, type Chooser } from './players';
import type { Budget } from './solve';

const SEEDS = 2 ** 32;

/** The seeds of the deal and of the player's chances in one game of a series. */
export function seedsOfGame(seed: number, index: number): { dealing: number; playing: number } {
  return { dealing: drawAt(seed, 2 * index, SEEDS), playing: drawAt(seed, 2 * index + 1, SEEDS) };
}

/**
 * Whether a player clears a board.
 * @throws RangeError if the player chooses a pair that the rules refuse.
 */
export function clears(start: Board, choose: Chooser, roll: Dice): boolean {
  let board = start;
  for (let pair = choose(board, roll); pair; pair = choose(board, roll)) {
    const next = removePair(board, pair);
    if (!next.ok)
      throw new RangeError(`A player chose the pair ${pair.join(', ')}: ${next.reason.kind}.`);
    board = next.value;
  }
  return board.eliminated.every(Boolean);
}

/**
 * The share of winnable deals that the greedy player wins, as `parlour batch` counts it, or null
 * if the layout has no such deal. When time runs out, it goes by the games played so far.
 */
export function winRateOf(
  layout: Layout,
  games: number,
  isOutOfTime: Budget = () => false,
): number | null {
  let [played, won] = [0, 0];
  do {
    const { dealing, playing } = seedsOfGame(1, played);
    const setup = deal({ layout, dealing: 'winnable', mode: 'classic' }, dealing);
    if (!setup.ok) break;
    won += Number(
      clears(fullBoard(layout.places, setup.value.faces), chooseGreedily, createDice(playing)),
    );
  } while (++played < games && !isOutOfTime());
  return played > 0 ? won / played : null;
}
