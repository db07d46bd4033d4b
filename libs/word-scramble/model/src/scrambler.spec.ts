import { createDice } from '@parlour/shared/rules';
import { expectUniform, forAll, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import { UnscramblableWordError } from './exception/unscramblable-word-error';
import { createScrambler } from './scrambler';
import type { Anagrams } from './word-list';

const STOP: Anagrams = ['stop', 'opts', 'post', 'pots', 'spot', 'tops'];

function scramblesOf(anagrams: Anagrams, blocked: string[] = []): string[] {
  const scrambler = createScrambler('easy', blocked);
  return Array.from({ length: 2000 }, (_, seed) => scrambler.scramble(anagrams, createDice(seed)));
}

describe('a scramble', () => {
  it("has exactly the word's letters, in another order", () => {
    const words = fc.stringMatching(/^ab[a-z]{2,8}$/);
    forAll(fc.tuple(words, seeds), ([word, seed]) => {
      const scramble = createScrambler('easy', []).scramble([word], createDice(seed));
      expect([...scramble].sort()).toEqual([...word].sort());
      expect(scramble).not.toBe(word);
    });
  });

  it('is never an accepted word, and is any other order uniformly', () => {
    const scrambles = scramblesOf(STOP);
    expect(scrambles.filter((scramble) => STOP.includes(scramble))).toEqual([]);
    expectUniform(scrambles, 24 - STOP.length);
  });

  it('never contains a blocked string, at its start, in its middle or at its end', () => {
    const isBlocked = (scramble: string) => /tp|oso/.test(scramble);
    expect(scramblesOf(['stoop']).some(isBlocked)).toBe(true);
    expect(scramblesOf(['stoop'], ['tp', 'oso']).filter(isBlocked)).toEqual([]);
  });

  it('is found even where only one order may be shown', () => {
    expect(new Set(scramblesOf(['noon'], ['nn', 'nono']))).toEqual(new Set(['onon']));
  });

  it.each<[string, Anagrams, string[]]>([
    ['an accepted word', ['on', 'no'], []],
    ['blocked', ['stop'], ['s']],
  ])('fails with a named error if every order is %s', (_why, anagrams, blocked) => {
    const [word] = anagrams;
    expect(() => scramblesOf(anagrams, blocked)).toThrow(UnscramblableWordError);
    expect(() => scramblesOf(anagrams, blocked)).toThrow(
      expect.objectContaining({
        name: 'UnscramblableWordError',
        message: `The word "${word}" cannot be scrambled.`,
        word,
      }),
    );
  });
});

describe("a word's point value", () => {
  it.each([
    ['easy', 'stop', 100],
    ['easy', 'queen', 125],
    ['medium', 'decimal', 455],
    ['hard', 'strawberry', 1200],
  ] as const)('on %s for "%s" is %i', (difficulty, word, points) => {
    expect(createScrambler(difficulty, []).pointValue(word)).toBe(points);
  });
});
