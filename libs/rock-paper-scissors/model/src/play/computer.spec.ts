import { accepted, expectUniform, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import { VARIANTS, type Throw } from '../startup/variant';
import { seal, showHands } from './match';

describe.each([
  ['classic', 3],
  ['lizard-spock', 5],
] as const)('in the %s variant the computer', (variant, sides) => {
  const opening = (seed: number) =>
    seal({ setup: { variant, format: 'first-to', length: 99 }, showdowns: [] }, seed);

  function throwsAgainst(picks: Throw[], seed: number): Throw[] {
    const end = picks.reduce((state, pick) => accepted(showHands(state, pick)), opening(seed));
    return end.match.showdowns.map(({ computer }) => computer);
  }

  const anyPick = fc.constantFrom(...VARIANTS[variant].throws);
  const matches = Array.from({ length: 6000 }, (_, seed) =>
    throwsAgainst(Array(10).fill('rock'), seed),
  );

  it('throws uniformly, from its very first throw', () => {
    const firsts = matches.map(([first]) => first!);
    expectUniform(firsts, sides);
    expectUniform(matches.flat(), sides);
  });

  it('throws afresh each time, so that two throws say nothing of the third', () => {
    const runs = matches.map((throws) => throws.slice(0, 3).join());
    expectUniform(runs, sides ** 3);
  });

  it('throws afresh after a tie', () => {
    const afterTies = matches.flatMap((throws) =>
      throws.filter((_, turn) => throws[turn - 1] === 'rock'),
    );
    expectUniform(afterTies, sides);
  });

  it('throws the same whatever the player picks, now or earlier', () => {
    const picks = fc.array(anyPick, { minLength: 20, maxLength: 20 });
    forAll(fc.tuple(seeds, picks, picks), ([seed, some, others]) => {
      expect(throwsAgainst(some, seed)).toEqual(throwsAgainst(others, seed));
    });
  });

  it('has drawn its throw before the pick', () => {
    forAll(fc.tuple(seeds, anyPick), ([seed, pick]) => {
      expect(throwsAgainst([pick], seed)).toEqual([opening(seed).sealedThrow]);
    });
  });
});
