import { defaultLayout } from '@parlour/mahjong/defaults';
import { deal, fullBoard, isExposed, type Board, type Place } from '@parlour/mahjong/model';
import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { playGame } from './game';
import { chooseAtRandom, chooseGreedily, type Chooser } from '@parlour/mahjong/solver';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const TURTLE = defaultLayout(false);

/** Three loose tiles, and a fourth of their face that lies on a tile of another. */
const PLACES: Place[] = [
  [0, 0, 0],
  [0, 4, 0],
  [0, 8, 0],
  [0, 12, 0],
  [1, 12, 0],
];
const BOARD = fullBoard(PLACES, ['dots-1', 'dots-1', 'dots-1', 'dots-2', 'dots-1']);

function choicesOf(choose: Chooser, board: Board): string[] {
  return [...new Set(SEEDS.map((seed) => String(choose(board, createDice(seed)))))].sort();
}

it('the random player may take any open pair', () => {
  expect(choicesOf(chooseAtRandom, BOARD)).toEqual(['0,1', '0,2', '0,4', '1,2', '1,4', '2,4']);
});

it('the greedy player takes any of the pairs that are most in the way', () => {
  expect(choicesOf(chooseGreedily, BOARD)).toEqual(['0,4', '1,4', '2,4']);
});

it('to the greedy player a tile at the side counts, until it has gone', () => {
  const board = { ...BOARD, places: PLACES.with(3, [0, 10, 0]).with(4, [0, 20, 0]) };
  expect(choicesOf(chooseGreedily, board)).toEqual(['0,2', '1,2', '2,4']);
  const eliminated = board.eliminated.with(3, true);
  expect(choicesOf(chooseGreedily, { ...board, eliminated })).toHaveLength(6);
});

describe.each([
  ['random', chooseAtRandom],
  ['greedy', chooseGreedily],
])('the %s player', (_, choose) => {
  it('has no move on a dead board', () => {
    const eliminated = [true, true, true, false, false];
    expect(choose({ ...BOARD, eliminated }, createDice(1))).toBeNull();
  });

  it('chooses alike whatever the faces of the tiles that are not exposed', () => {
    for (const seed of SEEDS) {
      const { faces } = accepted(
        deal({ layout: TURTLE, dealing: 'random', mode: 'classic' }, seed),
      );
      const board = fullBoard(TURTLE.places, faces);
      const masked = faces.map((face, tile) => (isExposed(board, tile) ? face : 'dots-1'));
      expect(choose({ ...board, faces: masked }, createDice(seed))).toEqual(
        choose(board, createDice(seed)),
      );
    }
  });
});

it('a game that the solver cannot decide within its budget is unknown, not lost', () => {
  const batch = { layout: TURTLE, dealing: 'winnable', player: 'solver', seed: 1 } as const;
  const results = SEEDS.map((index) => accepted(playGame(batch, index, 0)));
  expect(results).toContain('unknown');
  expect(results).not.toContain('lost');
});
