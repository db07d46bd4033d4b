import { accepted, describeConformance, seeds } from '@parlour/shared/testing';
import fc from 'fast-check';
import * as v from 'valibot';
import golden from './golden.json';
import { dealList } from './own/deal-list';
import { labelOf, type ListEntry } from './own/own-list';
import { puzzleOf } from './play/round';
import { wordScrambleRules as rules, type WordScrambleMove } from './rules';
import { DIFFICULTY_IDS } from './startup/difficulty';
import { dealWords } from './startup/setup';
import type { Anagrams } from './word-list';

const WORDS: Anagrams[] = [
  ['stop', 'post', 'spot'],
  ['noon'],
  ['moon'],
  ['tree'],
  ['queen'],
  ['lemon', 'melon'],
  ['center', 'centre', 'recent'],
  ['garden', 'danger'],
  ['decimal', 'medical'],
  ['triangle', 'integral'],
];

const answer = (text: string): WordScrambleMove => ({ kind: 'answer', text });

describe.each(['classic', 'untimed'] as const)('%s,', (mode) => {
  describeConformance({
    rules,
    setups: fc
      .tuple(fc.constantFrom(...DIFFICULTY_IDS), fc.subarray(WORDS, { minLength: 1 }), seeds)
      .map(([difficulty, words, seed]) =>
        dealWords({ mode, difficulty }, { words, blocked: [] }, seed),
      ),
    blindMoves: fc.oneof(
      fc.constant({ kind: 'hint' } as const),
      fc
        .constantFrom(...WORDS.flat())
        .map((word) => ({ kind: 'hint', typed: word.slice(0, 2) }) as const),
      fc.constantFrom('', ' Lemon ', ...WORDS.flat()).map(answer),
    ),
    // Hints are the commonest, so that rounds last until their time runs out.
    usefulMoves: (round) => [
      ...Array<WordScrambleMove>(8).fill({ kind: 'hint' }),
      ...puzzleOf(round).accepted.map(answer),
      { kind: 'skip' } as const,
    ],
    results: ['finished'],
    refusals: ['no-answer', 'all-placed'],
    golden: golden.filter(({ record }) => record.setup.mode === mode && !record.setup.list),
  });
});

const ANAGRAMS: ListEntry[] = [['listen', 'Hear'], ['silent'], ['tinsel']];
const OTHERS: ListEntry[] = [['ice cream', 'Cold'], ['Straße'], ["o'clock"], ['שלום'], ['R2-D2']];

describe.each(['classic', 'untimed'] as const)('%s with a list,', (mode) => {
  describeConformance({
    rules,
    setups: fc.tuple(fc.subarray(OTHERS), seeds).map(([others, seed]) => {
      const words = [...ANAGRAMS, ...others];
      return accepted(
        dealList(
          { mode },
          { list: labelOf({ name: 'Mine', words }), entries: words, blocked: [] },
          seed,
        ),
      );
    }),
    blindMoves: fc.oneof(
      fc.constant({ kind: 'hint' } as const),
      fc.constantFrom('', 'enlist', 'Listen', 'STRASSE').map(answer),
    ),
    usefulMoves: (round) => [
      ...Array<WordScrambleMove>(8).fill({ kind: 'hint' }),
      ...puzzleOf(round).accepted.map(answer),
      { kind: 'skip' } as const,
    ],
    results: ['finished'],
    refusals: ['no-answer', 'all-placed'],
    golden: golden.filter(({ record }) => record.setup.mode === mode && record.setup.list),
  });
});

describe('Word Scramble', () => {
  it.each(DIFFICULTY_IDS)('has a top ten for %s, and another for it untimed', (difficulty) => {
    expect(rules.category({ mode: 'classic', difficulty, puzzles: [] })).toBe(difficulty);
    expect(rules.category({ mode: 'untimed', difficulty, puzzles: [] })).toBe(
      `${difficulty}-untimed`,
    );
  });

  it.each([{ kind: 'shuffle' }, { kind: 'answer' }, answer('x'.repeat(201)), 'skip'])(
    'has no move %j',
    (move) => {
      expect(v.is(rules.moveSchema, move)).toBe(false);
    },
  );
});
