import { defaultLayout } from '@parlour/mahjong/defaults';
import { deal, fullBoard, type Board, type Dealing, type Layout } from '@parlour/mahjong/model';
import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { block, endOf, smallBoard, stacks, unlimited, wander, wins } from './boards.fixture';
import { canBeWon } from './brute-force.fixture';
import { solve, solveBoard } from './solve';

const TURTLE = defaultLayout(false);
const seedsTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const labelsIn = (text: string) => Array.from(text, (label) => (label === '.' ? null : label));

function dealt(layout: Layout, dealing: Dealing, seed: number): Board {
  return fullBoard(layout.places, accepted(deal({ layout, dealing, mode: 'classic' }, seed)).faces);
}

/** The verdict, unless it comes with a line that the rules do not take to a win. */
function verdictOn(board: Board): string {
  const solution = solveBoard(board, unlimited);
  const isSound = solution.verdict !== 'winnable' || wins(board, solution.line);
  return isSound ? solution.verdict : 'a line that does not win';
}

describe('on small boards, the solver agrees with a search of every move', () => {
  const BOARDS = 400;

  describe.each([
    ['at the start', 0],
    ['after random moves', 3],
  ])('%s', (_, moves) => {
    it.each([
      [[2, 2, 2, 2]],
      [[4, 4, 4, 4]],
      [[4, 4, 4, 4, 4, 4]],
      [[6, 6, 6]],
      [[8, 8]],
      [[10, 4, 2]],
      [[12, 6]],
      [[14]],
      [[2, 4, 6, 8]],
    ])('with groups of %j', (sizes) => {
      const verdicts = seedsTo(BOARDS).map((seed) => {
        const roll = createDice(seed);
        const board = endOf(wander(smallBoard(sizes, roll), moves, roll));
        return { seed, found: verdictOn(board), truth: canBeWon(board) ? 'winnable' : 'lost' };
      });
      expect(verdicts.filter(({ found, truth }) => found !== truth)).toEqual([]);

      const lost = verdicts.filter(({ truth }) => truth === 'lost').length;
      expect(Math.min(lost, BOARDS - lost)).toBeGreaterThan(BOARDS / 10);
    });
  });
});

describe('a position', () => {
  it.each([
    ['abba', 'winnable'],
    ['abab', 'lost'],
    ['aabb', 'lost'],
    ['a.ab.b', 'winnable'],
    ['abaaba', 'winnable'],
    ['abaaab', 'lost'],
  ])('with the row %s is %s', (row, verdict) => {
    expect(solve(block(row.length, 1, 1), labelsIn(row), unlimited).verdict).toBe(verdict);
  });

  it.each(['a...', 'aaa.', 'aaab', 'aaaaabbb'])('is lost if a group is odd, as in %s', (loose) => {
    const places = stacks(...Array.from(loose, () => 1));
    expect(solve(places, labelsIn(loose), unlimited)).toEqual({ verdict: 'lost' });
  });

  it('is lost if the last two tiles lie one on the other', () => {
    expect(solve(stacks(2), labelsIn('aa'), unlimited)).toEqual({ verdict: 'lost' });
  });

  it.each(['', '....'])('with no tiles, as in "%s", is won in no moves', (row) => {
    expect(solve(block(row.length, 1, 1), labelsIn(row), unlimited)).toEqual({
      verdict: 'winnable',
      line: [],
    });
  });

  it('may match any flower with any other, but not with a season', () => {
    const places = stacks(1, 1);
    expect(verdictOn(fullBoard(places, ['flower-plum', 'flower-orchid']))).toBe('winnable');
    expect(verdictOn(fullBoard(places, ['flower-plum', 'season-spring']))).toBe('lost');
  });
});

describe('on full boards', () => {
  it('every winnable Turtle deal is won', () => {
    const verdicts = seedsTo(50).map((seed) => verdictOn(dealt(TURTLE, 'winnable', seed)));
    expect(new Set(verdicts)).toEqual(new Set(['winnable']));
  });

  it('a random Turtle has the same verdict in a mirror, where the search goes another way', () => {
    const mirrored = TURTLE.places.map(([z, x, y]) => [z, 28 - x, y] as const).reverse();
    const boards = seedsTo(150).map((seed) => dealt(TURTLE, 'random', seed));
    const verdicts = boards.map(verdictOn);
    expect(boards.map(({ faces }) => verdictOn(fullBoard(mirrored, faces.toReversed())))).toEqual(
      verdicts,
    );
    expect(new Set(verdicts)).toEqual(new Set(['winnable', 'lost']));
  });

  it('a winnable deal of 1,440 tiles, with 40 to a face, is won', () => {
    const layout = { name: 'Block', places: block(20, 18, 4) };
    expect(verdictOn(dealt(layout, 'winnable', 1))).toBe('winnable');
  });

  it('the same position gives the same line', () => {
    const board = dealt(TURTLE, 'winnable', 1);
    expect(solveBoard(board, unlimited)).toEqual(solveBoard(board, unlimited));
  });
});

describe('the budget', () => {
  // Twelve tiles of the stack outlast the ten loose ones, however they are paired.
  const places = stacks(12, ...Array<number>(10).fill(1));
  const labels = places.map(() => 'a');

  it.each([1, 2, 20])('ends the search as unknown when it says so at call %i', (last) => {
    let calls = 0;
    expect(solve(places, labels, () => ++calls >= last)).toEqual({ verdict: 'unknown' });
    expect(calls).toBe(last);
  });

  it('never turns one verdict into the other by running out', () => {
    const changes = seedsTo(100).flatMap((seed) => {
      const board = dealt(TURTLE, 'random', seed);
      const { verdict } = solveBoard(board, () => true);
      return verdict === verdictOn(board) ? [] : verdict;
    });
    expect(new Set(changes)).toEqual(new Set(['unknown']));
  });
});
