import { begin, makeMove } from '@parlour/shared/rules';
import { accepted, forAll, seeds } from '@parlour/shared/testing';
import * as v from 'valibot';
import { pennyPitchDealer } from '../dealer';
import { bestAimOf, reviewAims, worthOfAim } from '../final/skill';
import { pennyPitchRules as rules } from '../rules';
import { dealFairground, worthAt, type Prize } from './fairground';
import { prizeOn, toss, tossAt, tossesLeft, totalOf, type PennyPitchState } from './toss';

// prettier-ignore
const BOARD: Prize[] = [
  10,     'hole', 0,      1, 'star',
  'hole', 'hole', 0,      0, 'pot',
  0,      0,      5,      0, 0,
  0,      3,      'star', 4, 0,
  0,      0,      2,      0, 0,
];
const SQUARES = BOARD.map((_, square) => square);

const dealt = (seed: number) =>
  rules.start(accepted(pennyPitchDealer.deal({ mode: 'fairground' }, seed, null)), seed);

function playedBy(choose: (state: PennyPitchState) => number, seed: number) {
  let state = dealt(seed);
  while (tossesLeft(state) > 0) state = tossAt(state, choose(state));
  return state;
}

const atTheBiggestPrize = (state: PennyPitchState) => {
  const prizes = SQUARES.map((square) => prizeOn(state, square));
  return prizes.indexOf(Math.max(...prizes));
};
const mean = (figures: number[]) => figures.reduce((sum, figure) => sum + figure) / figures.length;

describe('a fairground', () => {
  it('has the same prizes on every board, in another order', () => {
    forAll(seeds, (seed) => expect(dealFairground(seed).sort()).toEqual(dealFairground(0).sort()));
    expect(new Set(SQUARES.map((seed) => dealFairground(seed).join())).size).toBe(25);
  });

  it('is dealt in no other mode, and must have its board', () => {
    expect(pennyPitchDealer.deal({ mode: 'aim' }, 1, null)).toEqual({
      ok: true,
      value: { mode: 'aim' },
    });
    const setups = [
      { mode: 'fairground' },
      { mode: 'aim', board: BOARD },
      { mode: 'fairground', board: BOARD.slice(1) },
      { mode: 'fairground', board: BOARD.with(0, 99) },
    ];
    expect(setups.filter((setup) => v.is(rules.setupSchema, setup))).toEqual([]);
  });

  it('has a star that is worth the numbers still showing on its four sides', () => {
    expect(worthAt(BOARD, [], 17)).toBe(14);
    expect(worthAt(BOARD, [{ square: 12, points: 5 }], 17)).toBe(9);
    expect(worthAt(BOARD, [], 4)).toBe(1);
  });

  it('has a pot that gains from a blank, a hole and a taken square, and pays once', () => {
    const tosses = [
      { square: 2, points: 0 },
      { square: 1, points: -5 },
      { square: 0, points: 10 },
      { square: 0, points: 0 },
    ];
    expect(worthAt(BOARD, tosses, 9)).toBe(3);
    expect(worthAt(BOARD, [...tosses, { square: 9, points: 3 }], 9)).toBe(0);
  });

  it('has holes that never fill', () => {
    expect(worthAt(BOARD, [{ square: 1, points: -5 }], 1)).toBe(-5);
  });

  it('takes only aimed tosses', () => {
    const game = begin(rules, { mode: 'fairground', board: BOARD }, 1);
    expect(makeMove(rules, game, { move: 'toss', at: 0 }).ok).toBe(false);
  });
});

describe('skill', () => {
  const state = rules.start({ mode: 'fairground', board: BOARD }, 7);
  const SEEDS = Array.from({ length: 2000 }, (_, seed) => seed);

  it('is what an aim earns on average', () => {
    expect(worthOfAim(state, 0)).toBeCloseTo(0.5 * 10 - 0.5 * 5);
    expect(bestAimOf(state)).toBe(17);
  });

  it('is judged on the board as it stood at each toss', () => {
    const [first, second] = reviewAims(tossAt(tossAt(state, 17), 0));
    expect(first).toEqual({ aim: 17, worth: 4.2, bestAim: 17, bestWorth: 4.2, points: 14 });
    expect(second).toMatchObject({ aim: 0, worth: 2.5, bestAim: 0 });
    expect(reviewAims(toss(state))).toEqual([]);
  });

  it('leaves a luck that comes to nothing over many games', () => {
    const lucks = SEEDS.map((seed) =>
      reviewAims(playedBy(atTheBiggestPrize, seed)).reduce(
        (sum, { points, worth }) => sum + points - worth,
        0,
      ),
    );
    expect(Math.abs(mean(lucks))).toBeLessThan(0.7);
  });

  it('clearly beats aiming at the biggest prize', () => {
    const [good, greedy] = [bestAimOf, atTheBiggestPrize].map((choose) =>
      SEEDS.map((seed) => totalOf(playedBy(choose, seed))),
    );
    const wins = SEEDS.filter((seed) => good![seed]! > greedy![seed]!).length / SEEDS.length;

    expect(mean(good!) / mean(greedy!)).toBeGreaterThan(1.15);
    expect(wins).toBeGreaterThan(0.66);
  });

  it('needs another aim on each board, and as the board fills', () => {
    expect(new Set(SEEDS.map((seed) => bestAimOf(dealt(seed)))).size).toBe(25);
    const aimsUsed = SEEDS.slice(0, 50).map(
      (seed) => new Set(playedBy(bestAimOf, seed).tosses.map(({ aim }) => aim)).size,
    );
    expect(mean(aimsUsed)).toBeGreaterThan(6);
  });
});
