import { begin, makeMove } from '@parlour/shared/rules';
import { accepted, describeConformance, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import golden from './golden.json';
import { tossesLeft, totalOf } from './play/toss';
import { pennyPitchRules as rules } from './rules';

const CLASSIC = { mode: 'classic' } as const;

function played(seed: number, tosses: number) {
  let game = begin(rules, CLASSIC, seed);
  for (let at = 0; at < tosses; at++) game = accepted(makeMove(rules, game, { move: 'toss', at }));
  return game;
}

describeConformance({
  rules,
  setups: fc.constant(CLASSIC),
  blindMoves: fc.constant('toss'),
  usefulMoves: () => ['toss'] as const,
  results: ['finished'],
  refusals: [],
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
        summary: `${score} points`,
      });
    });
  });

  it('has one top ten', () => {
    expect(rules.category(CLASSIC)).toBe('classic');
  });

  it('knows no other mode and no other move', () => {
    expect(v.is(rules.setupSchema, { mode: 'other' })).toBe(false);
    expect(v.is(rules.moveSchema, 'reset')).toBe(false);
  });
});
