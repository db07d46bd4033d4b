import { createDice } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import * as v from 'valibot';
import { createScrambler, practiceAfter, wordScrambleDealer, wordScrambleRules as rules } from '.';

const WORDS = { words: [['árbol']], blocked: [] } as const;
const setup = accepted(
  wordScrambleDealer.deal({ mode: 'untimed', difficulty: 'easy', language: 'es' }, 1, WORDS),
);
const after = (text: string) =>
  accepted(rules.play(rules.start(setup, 1), { kind: 'answer', text }, 0));

it('a round in another language can be stored, and has a top ten of its own', () => {
  expect(v.parse(rules.setupSchema, setup)).toEqual(setup);
  expect([rules.category(setup), rules.category({ ...setup, language: undefined })]).toEqual([
    'easy-es-untimed',
    'easy-untimed',
  ]);
});

it('an answer needs its accents, however they were typed, and is told so', () => {
  expect(
    ['ÁRBOL', 'a\u0301rbol', 'arbol', 'labor'].map((text) => after(text).mistake?.kind),
  ).toEqual([undefined, undefined, 'needs-accent', 'wrong']);
});

it('practice keeps to the language', () => {
  expect(practiceAfter(accepted(rules.play(after('arbol'), { kind: 'skip' }, 0)))).toMatchObject({
    language: 'es',
    practise: ['árbol'],
  });
});

it('an accent hides no blocked string in a scramble', () => {
  const scrambles = (blocked: string[]) =>
    Array.from({ length: 100 }, (_, seed) =>
      createScrambler('easy', blocked).scramble(['árbol'], createDice(seed)),
    );
  expect(scrambles([]).some((text) => text.includes('lá'))).toBe(true);
  expect(scrambles(['la']).filter((text) => text.includes('lá'))).toEqual([]);
});
