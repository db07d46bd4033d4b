import { expectUniform, forAll, seeds } from '@parlour/shared/testing';
import { toss, tossesLeft, totalOf, type PennyPitchState } from './toss';

const WORTH = [...('11111' + '12221' + '12321' + '12221' + '11111')].map(Number);

function played(seed: number, count = 20): PennyPitchState {
  let state: PennyPitchState = { mode: 'classic', seed, tosses: [] };
  while (state.tosses.length < count) state = toss(state);
  return state;
}

const games = Array.from({ length: 50_000 }, (_, seed) => played(seed));
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

describe('a toss', () => {
  it("adds a fresh square's points, adds nothing on a taken one, and is spent either way", () => {
    forAll(seeds, (seed) => {
      const taken = new Set<number>();
      for (let count = 1; count <= 20; count++) {
        const state = played(seed, count);
        const { square, points } = state.tosses.at(-1)!;
        expect(points).toBe(taken.has(square) ? 0 : WORTH[square]);
        taken.add(square);
        expect(totalOf(state)).toBe(sum([...taken].map((index) => WORTH[index]!)));
        expect(tossesLeft(state)).toBe(20 - count);
      }
    });
  });

  it.each([1, 2, 20])('picks one of all 25 squares uniformly, as number %i of a game', (number) => {
    const squares = games.map(({ tosses }) => tosses[number - 1]!.square);
    expectUniform(squares, 25);
  });

  it('takes no notice of where the last penny fell', () => {
    const pairs = games.map(({ tosses }) => `${tosses[8]!.square} ${tosses[9]!.square}`);
    expectUniform(pairs, 25 * 25);
  });
});

describe('the total of a game', () => {
  const totals = games.map(totalOf);
  const mean = sum(totals) / totals.length;

  // To four places the figures are 19.5299 and 2.5029. Over 50,000 games their standard errors
  // are 0.011 and 0.008, and three of each are allowed.
  it('has a mean of 19.53', () => {
    expect(Math.abs(mean - 19.5299)).toBeLessThan(0.034);
  });

  it('has a standard deviation of 2.50', () => {
    const deviation = Math.sqrt(sum(totals.map((total) => (total - mean) ** 2)) / totals.length);
    expect(Math.abs(deviation - 2.5029)).toBeLessThan(0.024);
  });

  it('is at most 30', () => {
    expect(totals.filter((total) => total > 30)).toEqual([]);
  });

  it('is 30 when the pennies take the centre, the inner ring and eleven outer squares', () => {
    expect(totalOf(played(210957))).toBe(30);
  });
});
