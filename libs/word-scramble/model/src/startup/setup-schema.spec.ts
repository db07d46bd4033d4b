import * as v from 'valibot';
import { setupSchema, wordScrambleOptionsSchema } from './setup-schema';

const LIST = { id: '0123456789abcdef', name: 'Mine', size: 1 };
const CRAB = { accepted: ['crab'], scramble: 'brca', points: 100 };

const builtIn = (...puzzles: object[]) => ({ mode: 'untimed', difficulty: 'easy', puzzles });
const own = (...puzzles: object[]) => ({ mode: 'untimed', list: LIST, puzzles });
const queue = (length: number) =>
  Array.from({ length }, (_, index) => {
    const end = `${'fghijk'[index % 6]}${'lmnopq'[Math.floor(index / 6)]}`;
    return { accepted: [`ab${end}`], scramble: `ba${end}`, points: 100 };
  });

describe.each([
  ['the built-in words', builtIn, 10],
  ['a list', own, 30],
])('a setup of %s', (_kind, setupOf, most) => {
  it('holds as many words as are dealt, and no more', () => {
    expect(v.parse(setupSchema, setupOf(...queue(most)))).toEqual(setupOf(...queue(most)));
    expect(v.is(setupSchema, setupOf(...queue(most + 1)))).toBe(false);
  });

  it('may have 16 answers to one scramble', () => {
    expect(v.is(setupSchema, setupOf({ ...CRAB, accepted: Array(16).fill('crab') }))).toBe(true);
  });

  it('has no word twice', () => {
    expect(v.is(setupSchema, setupOf(CRAB, CRAB))).toBe(false);
  });

  it.each([
    ['a scramble of other letters', { scramble: 'gull' }],
    ['a scramble that is the word', { scramble: 'crab' }],
    ['an empty scramble', { scramble: '' }],
    ['an answer of other letters', { accepted: ['crab', 'gull'] }],
    ['no answer', { accepted: [] }],
    ['too many answers', { accepted: Array(17).fill('crab') }],
    ['too long a word', { accepted: ['ab'.repeat(16)], scramble: 'ba'.repeat(16), points: 800 }],
    ['a word of one letter', { accepted: ['a-'], scramble: '-a', points: 50 }],
    ['markup', { accepted: ['<ab>'], scramble: '<ba>' }],
    ['too many points', { points: 1e6 }],
    ['negative points', { points: -100 }],
    ['endless points', { points: Infinity }],
  ])('may not have %s', (_fault, change) => {
    expect(v.is(setupSchema, setupOf({ ...CRAB, ...change }))).toBe(false);
  });
});

describe('a built-in word', () => {
  it.each([
    ['pay less than its difficulty does', { points: 99 }],
    ['be in capitals, which no answer would match', { accepted: ['CRAB'], scramble: 'BRCA' }],
    ['have 11 letters', { accepted: ['grasshopper'], scramble: 'hoppergrass', points: 275 }],
  ])('may not %s', (_fault, change) => {
    expect(v.is(setupSchema, builtIn({ ...CRAB, ...change }))).toBe(false);
  });
});

describe("a list's setup", () => {
  it('gives its options without its words', () => {
    expect(v.parse(wordScrambleOptionsSchema, own(CRAB))).toEqual({ mode: 'untimed', list: LIST });
  });

  it.each([
    ['over 50 points a letter', own({ ...CRAB, points: 201 })],
    ['too long a clue', own({ ...CRAB, clue: 'x'.repeat(141) })],
    ['an id that is no digest', { ...own(CRAB), list: { ...LIST, id: 'easy' } }],
    ['no name', { ...own(CRAB), list: { ...LIST, name: '' } }],
    ['nothing in it', null],
  ])('may not have %s', (_fault, setup) => {
    expect(v.is(setupSchema, setup)).toBe(false);
  });
});
