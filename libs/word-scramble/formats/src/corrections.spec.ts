import type { Corrections } from '@parlour/word-scramble/model';
import { corrected, stillUsed, withSuggestions, type Correction } from './corrections';
import { questionsIn, read, shown } from './read.fixture';

function correct(text: string, ...steps: [piece: string, Correction][]) {
  let corrections: Corrections = {};
  for (const [wanted, correction] of steps) {
    const { key, whole } = read(text, corrections).pieces.find((piece) => piece.text === wanted)!;
    corrections = corrected(corrections, [correction.isSplit === false ? whole! : key], correction);
  }
  return { corrections, ...read(text, corrections) };
}

describe('a correction', () => {
  it('swaps a word and its clue', () => {
    const { sure } = correct(
      'chat - cat\nours - bear',
      ['chat', { role: 'clue' }],
      ['cat', { role: 'word' }],
    );
    expect(shown(sure)).toEqual(['cat=chat', 'ours=bear']);
  });

  it('makes a line the clue of the word above', () => {
    expect(shown(correct('crab\nnips\ngull', ['nips', { role: 'clue' }]).sure)).toEqual([
      'crab=nips',
      'gull',
    ]);
  });

  it('takes a clue out with its word, and gives it to no other', () => {
    const reading = correct('crab - It nips\ngull - It flies', ['gull', { role: 'out' }]);
    expect([shown(reading.words), questionsIn(reading)]).toEqual([['crab=It nips'], []]);
  });

  it('mends a word by typing over it', () => {
    const reading = correct('crab\naaa', ['aaa', { text: 'sea' }]);
    expect([shown(reading.sure), questionsIn(reading)]).toEqual([['crab', 'sea'], []]);
  });

  it('splits a phrase, whose parts can then be corrected, and joins one up', () => {
    const split = correct(
      'crab\ngull\nsand or sea',
      ['sand or sea', { isSplit: true }],
      ['or', { role: 'out' }],
    );
    expect(shown(split.sure)).toEqual(['crab', 'gull', 'sand', 'sea']);
    const joined = correct('pie, peas, fish and chips', ['fish', { isSplit: false }]);
    expect(shown(joined.sure)).toEqual(['pie', 'peas', 'fish and chips']);
  });

  it('follows its piece as lines are added, and is dropped with it', () => {
    const { corrections } = correct('crab\ngull', ['gull', { role: 'out' }]);
    expect(shown(read('pier\ncrab\ngull', corrections).words)).toEqual(['pier', 'crab']);
    expect(stillUsed(corrections, read('pier\ncrab').pieces)).toEqual({});
  });
});

it('accepting the suggestions settles every question, and changes no word', () => {
  const text = `Boats\ncrab - ${'long '.repeat(40)}\naaa - No order\ncrab\nsand, sea and sky\nTest on Friday`;
  const before = read(text);
  const after = read(text, withSuggestions({}, before.pieces));
  expect(questionsIn(before).length).toBeGreaterThan(5);
  expect([after.sure, questionsIn(after)]).toEqual([before.words, []]);
});
