import { expectUniform, forAll, seeds } from '@parlour/shared/testing';
import * as v from 'valibot';
import { wordListSchema, type Anagrams, type WordList } from '../word-list';
import { dealWords } from './setup';
import { setupSchema, wordScrambleOptionsSchema } from './setup-schema';

const EASY = { mode: 'classic', difficulty: 'easy' } as const;

/** 100 made-up words, no two of them with the same letters. */
const words = [...'bcdfghjklm'].flatMap((first) =>
  [...'npqrstvwxz'].map((last): Anagrams => [`${first}ea${last}`, `${last}ea${first}`]),
);
const list: WordList = { words, blocked: ['ae'] };

const answersOf = (from: WordList, seed: number) =>
  dealWords(EASY, from, seed).puzzles.map(({ accepted }) => accepted[0]);

describe("a round's words", () => {
  it('are 60 of the list, none of them twice', () => {
    forAll(seeds, (seed) => {
      const answers = answersOf(list, seed);
      expect([answers.length, new Set(answers).size]).toEqual([60, 60]);
    });
  });

  it('are 10 in an untimed round', () => {
    const { mode, puzzles } = dealWords({ ...EASY, mode: 'untimed' }, list, 1);
    expect([mode, puzzles.length]).toEqual(['untimed', 10]);
  });

  it('are all of a short list, once each', () => {
    const few = { ...list, words: words.slice(0, 3) };
    expect(answersOf(few, 1).sort()).toEqual(['bean', 'beap', 'beaq']);
  });

  it('follow from the seed alone', () => {
    expect(dealWords(EASY, list, 1)).toEqual(dealWords(EASY, list, 1));
    expect(answersOf(list, 1)).not.toEqual(answersOf(list, 2));
  });

  it('begin with any word of the list, uniformly', () => {
    const ten = { ...list, words: words.slice(0, 10) };
    const firsts = Array.from({ length: 1000 }, (_, seed) => answersOf(ten, seed)[0]!);
    expectUniform(firsts, 10);
  });

  it("each carry their anagrams, the difficulty's points and a scramble fit to show", () => {
    const { difficulty, puzzles } = dealWords({ ...EASY, difficulty: 'medium' }, list, 1);
    expect(difficulty).toBe('medium');
    for (const { accepted, scramble, points } of puzzles) {
      expect(words).toContainEqual(accepted);
      expect([...scramble].sort()).toEqual([...accepted[0]].sort());
      expect(accepted).not.toContain(scramble);
      expect(scramble).not.toContain('ae');
      expect(points).toBe(4 * 65);
    }
  });
});

describe('stored data', () => {
  it('may be a word list, or options', () => {
    expect(v.parse(wordListSchema, list)).toEqual(list);
    expect(v.parse(wordScrambleOptionsSchema, EASY)).toEqual(EASY);
  });

  it.each<[string, v.GenericSchema, unknown]>([
    ['a list with no words', wordListSchema, { words: [], blocked: [] }],
    ['a list with an empty entry', wordListSchema, { words: [[]], blocked: [] }],
    ['a list with an empty answer', wordListSchema, { words: [['']], blocked: [] }],
    ['a list without its blocked strings', wordListSchema, { words }],
    ['an unknown difficulty', wordScrambleOptionsSchema, { ...EASY, difficulty: 'expert' }],
    ['an unknown mode', wordScrambleOptionsSchema, { ...EASY, mode: 'blitz' }],
    ['a round with no words', setupSchema, { ...EASY, puzzles: [] }],
  ])('may not be %s', (_fault, schema, stored) => {
    expect(v.is(schema, stored)).toBe(false);
  });
});
