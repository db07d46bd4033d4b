import { begin, makeMove } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { wordScrambleRules as rules, type WordScrambleSetup } from '@parlour/word-scramble/model';
import { classMarksOf, hardestOf } from './class-marks';

const puzzlesOf = (...groups: [string, ...string[]][]) =>
  groups.map((accepted) => ({ accepted, scramble: '', points: 100 }));

function play(setup: WordScrambleSetup, answers: string) {
  const moves = answers
    .split(' ')
    .map((text) =>
      text === '>' ? ({ kind: 'skip' } as const) : ({ kind: 'answer', text } as const),
    );
  return moves.reduce(
    (game, move) => accepted(makeMove(rules, game, { move, at: 0 })),
    begin(rules, setup, 1),
  ).state;
}

const marksIn = ({ pupils }: ReturnType<typeof classMarksOf>) =>
  pupils.map(({ cells }) => cells.map(({ mark }) => mark).join(' '));

describe("a class's marks", () => {
  it('follow each word of a list, even when its anagram was given first', () => {
    const setup: WordScrambleSetup = {
      mode: 'untimed',
      list: { id: '0123456789abcdef', name: 'List', size: 3 },
      puzzles: puzzlesOf(['QUIET', 'QUITE'], ['QUITE', 'QUIET'], ['THIEF']),
    };
    const marks = classMarksOf(
      ['quite > Theif theif thief', 'quiet quite theif'].map((answers) => play(setup, answers)),
    );
    expect(marksIn(marks)).toEqual([
      'skipped first-time after-tries',
      'first-time first-time not-reached',
    ]);
    expect(marks.pupils).toMatchObject([
      { met: 3, right: 1 },
      { met: 2, right: 2 },
    ]);
    expect(hardestOf(marks.words)).toEqual([
      { word: 'THIEF', met: 2, missed: 2, tries: [{ text: 'theif', count: 2 }] },
      { word: 'QUIET', met: 2, missed: 1, tries: [] },
    ]);
  });

  it('have only the built-in words that somebody came to', () => {
    const setup: WordScrambleSetup = {
      mode: 'classic',
      difficulty: 'easy',
      puzzles: puzzlesOf(['lemon', 'melon'], ['crab'], ['gull']),
    };
    expect(marksIn(classMarksOf([play(setup, 'melon'), play(setup, '> crab')]))).toEqual([
      'first-time not-reached',
      'skipped first-time',
    ]);
  });
});
