import { begin, makeMove } from '@parlour/shared/rules';
import { accepted, describeConformance, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import golden from './golden.json';
import { dealFairground } from './play/fairground';
import { tossesLeft, totalOf } from './play/toss';
import { pennyPitchRules as rules } from './rules';

const CLASSIC = { mode: 'classic' } as const;
const AIM = { mode: 'aim' } as const;
const AIMED_TOSSES = Array.from({ length: 25 }, (_, aim) => ({ aim }));

function played(seed: number, tosses: number) {
  let game = begin(rules, CLASSIC, seed);
  for (let at = 0; at < tosses; at++) game = accepted(makeMove(rules, game, { move: 'toss', at }));
  return game;
}

describeConformance({
  rules,
  setups: fc.oneof(
    fc.constantFrom(CLASSIC, AIM),
    seeds.map((seed) => ({ mode: 'fairground' as const, board: dealFairground(seed) })),
  ),
  blindMoves: fc.oneof(fc.constant('toss' as const), fc.constantFrom(...AIMED_TOSSES)),
  usefulMoves: ({ mode }) => (mode !== 'classic' ? AIMED_TOSSES : (['toss'] as const)),
  results: ['finished'],
  refusals: ['aimed', 'unaimed'],
  golden,
});

describe('Penny Pitch', () => {
  it('starts with 0 points and 20 tosses', () => {
    const { state } = played(1, 0);
    expect([totalOf(state), tossesLeft(state)]).toEqual([0, 20]);
  });

  it('ends with the 20th toss, and ranks by the highest total', () => {
    forAll(seeds, (seed) => {
      expect(played(seed, 19).outcome).toBeNull();
      const { state, outcome } = played(seed, 20);
      const score = totalOf(state);
      expect(outcome).toEqual({
        result: 'finished',
        score,
        rank: [-score],
        kind: 'points',
        figures: { points: score },
      });
    });
  });

  it('is worth "1 point" if every penny lands on one outer square', () => {
    const tosses = Array.from({ length: 20 }, (_, turn) => ({ square: 0, points: turn ? 0 : 1 }));
    expect(rules.outcome({ ...rules.start(AIM, 1), tosses })).toMatchObject({
      kind: 'points',
      figures: { points: 1 },
    });
  });

  it('has a top ten for each mode', () => {
    expect([CLASSIC, AIM].map((setup) => rules.category(setup))).toEqual(['classic', 'aim']);
  });

  it('refuses the toss of the other mode', () => {
    expect(rules.play(rules.start(CLASSIC, 1), { aim: 12 }, 0).ok).toBe(false);
    expect(rules.play(rules.start(AIM, 1), 'toss', 0).ok).toBe(false);
  });

  it.each([-1, 25, 1.5, NaN, Infinity, '12', null, undefined])('cannot be aimed at %p', (aim) => {
    expect(v.is(rules.moveSchema, { aim })).toBe(false);
  });

  it('knows no other mode and no other move', () => {
    expect(v.is(rules.setupSchema, { mode: 'other' })).toBe(false);
    expect(v.is(rules.moveSchema, 'reset')).toBe(false);
  });
});
