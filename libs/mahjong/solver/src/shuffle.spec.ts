import { defaultLayout } from '@parlour/mahjong/defaults';
import { deal, fullBoard, type Board, type Place } from '@parlour/mahjong/model';
import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { dealGroups, endOf, smallBoard, stacks, unlimited, wander, wins } from './boards.fixture';
import { canBeArranged, canBeWon } from './brute-force.fixture';
import { shuffleBoard } from './shuffle';
import { solveBoard } from './solve';

const loose = (count: number) => Array<number>(count).fill(1);

function inPairs(places: Place[]): Board {
  return dealGroups(places, Array<number>(places.length / 2).fill(2), createDice(1));
}

function shuffledBoard(board: Board, seed: number): Board {
  const shuffle = shuffleBoard(board, seed, unlimited);
  if (shuffle.verdict !== 'winnable') throw new Error(`Seed ${seed} gave ${shuffle.verdict}.`);
  return { ...board, faces: shuffle.faces };
}

function expectSameTiles(after: Board, before: Board): void {
  const facesOf = ({ faces, eliminated }: Board, isGone: boolean) =>
    faces.filter((_, tile) => eliminated[tile] === isGone);
  expect(facesOf(after, true)).toEqual(facesOf(before, true));
  expect(facesOf(after, false).sort()).toEqual(facesOf(before, false).sort());
}

describe('on small boards', () => {
  const boards = Array.from({ length: 1000 }, (_, seed) => {
    const roll = createDice(seed);
    return endOf(wander(smallBoard([2, 4, 4, 6], roll), roll(6), roll));
  });
  const truths = boards.map((board) => (canBeArranged(board) ? 'winnable' : 'lost'));

  it('a shuffle is found just when some arrangement can be won', () => {
    expect(boards.map((board, seed) => shuffleBoard(board, seed, unlimited).verdict)).toEqual(
      truths,
    );
    const lost = truths.filter((truth) => truth === 'lost').length;
    expect(Math.min(lost, boards.length - lost)).toBeGreaterThan(100);
  });

  it('a shuffle keeps the same tiles, and can be won', () => {
    for (const [seed, board] of boards.filter((_, at) => truths[at] === 'winnable').entries()) {
      const after = shuffledBoard(board, seed);
      expectSameTiles(after, board);
      expect(canBeWon(after)).toBe(true);
    }
  });
});

describe('stacks', () => {
  it.each([
    ['the last two tiles, one on the other,', [2], 'lost'],
    ['a stack of three beside one tile', [3, 1], 'lost'],
    ['two stacks of a height', [5, 5], 'winnable'],
    ['a stack of 20 among 20 loose tiles', [20, ...loose(20)], 'winnable'],
    ['a stack of 21 among 19 loose tiles', [21, ...loose(19)], 'lost'],
  ])('%s can be shuffled or not without a search', (_, heights, verdict) => {
    expect(shuffleBoard(inPairs(stacks(...heights)), 1, () => true).verdict).toBe(verdict);
  });
});

describe('a Turtle in play', () => {
  const layout = defaultLayout(false);
  const { faces } = accepted(deal({ layout, dealing: 'random', mode: 'classic' }, 1));
  const board = endOf(wander(fullBoard(layout.places, faces), 20, createDice(1)));

  it.each([1, 2, 3, 4, 5])('keeps its flowers and seasons and is won, with seed %i', (seed) => {
    const after = shuffledBoard(board, seed);
    const solution = solveBoard(after, unlimited);
    expectSameTiles(after, board);
    expect(solution.verdict === 'winnable' && wins(after, solution.line)).toBe(true);
  });

  it('is shuffled alike by the same seed, and differently by another', () => {
    expect(shuffledBoard(board, 1)).toEqual(shuffledBoard(board, 1));
    expect(shuffledBoard(board, 1)).not.toEqual(shuffledBoard(board, 2));
  });
});
