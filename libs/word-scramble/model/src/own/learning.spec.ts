import { begin, makeMove } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import * as v from 'valibot';
import {
  categoriesOf,
  guessLanguage,
  labelOf,
  lettersRight,
  markedWordsOf,
  practiceAfter,
  practiceOf,
  progressOf,
  puzzleOf,
  wordScrambleDealer as dealer,
  wordScrambleRules as rules,
  wordsToLearn,
  type Attempt,
  type ListEntry,
  type ListMode,
  type ListProgress,
  type WordScrambleMove,
  type WordScrambleSetup,
} from '..';

function deal(
  words: string[],
  mode: ListMode = 'untimed',
  progress?: ListProgress,
  practise?: string[],
) {
  const entries = words.map((word): ListEntry => [word]);
  const list = labelOf({ name: 'List', words: entries });
  const setup = accepted(
    dealer.deal({ mode, list, ...(practise && { practise }) }, 1, {
      list,
      entries,
      blocked: [],
      progress,
    }),
  );
  expect(v.is(rules.setupSchema, setup)).toBe(true);
  return setup;
}

/** Text is an answer, and `true` the right one. */
function play(setup: WordScrambleSetup, ...moves: (string | true | WordScrambleMove)[]) {
  return moves.reduce(
    (game, each) => {
      const text = each === true ? puzzleOf(game.state).accepted[0] : each;
      const move = typeof text === 'string' ? ({ kind: 'answer', text } as const) : text;
      return accepted(makeMove(rules, game, { move, at: 0 }));
    },
    begin(rules, setup, 1),
  ).state;
}

const dealt = ({ puzzles }: WordScrambleSetup) => puzzles.map(({ accepted: [word] }) => word);
const FIVE = ['believe', 'receive', 'ceiling', 'thief', 'niece'];

describe('a wrong answer', () => {
  it('is a move that costs nothing, and is kept as it was typed', () => {
    const round = play(deal(['believe']), 'beleive', ' Belive', 'beleive', 'believe');
    expect(markedWordsOf(round)).toEqual([
      {
        word: 'BELIEVE',
        mark: 'after-tries',
        tries: ['beleive', 'Belive', 'beleive'],
        points: 350,
      },
    ]);
  });

  it.each([
    ['believe', 'beleive', 'BEL__VE'],
    ['believe', 'belive', 'BELI_VE'],
    ['believe', 'blieve', 'B_LIEVE'],
    ['rabbit', 'rabit', 'RAB_IT'],
    ['ice cream', 'ise creem', 'I_ECRE_M'],
    ['Straße', 'strasso', 'STRAß_'],
  ])('to %s, such as %s, shows the letters in place', (word, text, pattern) => {
    const letters = lettersRight(play(deal([word]), text));
    expect(letters?.map((letter) => letter ?? '_').join('')).toBe(pattern);
  });

  it('shows no letters once a hint has followed it', () => {
    expect(lettersRight(play(deal(['believe']), 'beleive', { kind: 'hint' }))).toBeNull();
  });

  it.each([
    ['élève', 'eleve', 'needs-accent'],
    ['élève', 'éleve', 'needs-accent'],
    ['élève', 'èlève', 'wrong-accent'],
    ['hotel', 'hôtel', 'wrong-accent'],
    ["don't", 'dont', 'needs-apostrophe'],
    ['élève', 'elev', 'wrong'],
  ])('to %s, such as %s, is told apart as %s', (word, text, kind) => {
    expect(play(deal([word]), text).mistake).toEqual({ kind });
  });

  it('is not made by typing oe for œ', () => {
    expect(play(deal(['cœur']), 'coeur').mistake).toBeNull();
  });

  it('is kept out of a challenge, as is the wrong end of what stood there at a hint', () => {
    const sent = (move: WordScrambleMove) =>
      rules.forSending?.(move, play(deal(['believe']), move));
    expect(sent({ kind: 'answer', text: 'beleive' })).toBeNull();
    expect(sent({ kind: 'answer', text: 'believe' })).toEqual({ kind: 'answer', text: 'believe' });
    expect(sent({ kind: 'hint', typed: 'beleive' })).toEqual({ kind: 'hint', typed: 'BEL' });
    expect(sent({ kind: 'hint', typed: 'x' })).toEqual({ kind: 'hint' });
  });
});

describe('a round', () => {
  const setup = deal(FIVE, 'classic');
  const round = play(setup, true, 'x', true, { kind: 'hint' }, true, { kind: 'skip' });

  it('marks each word', () => {
    expect(markedWordsOf(round).map(({ mark }) => mark)).toEqual([
      'first-time',
      'after-tries',
      'with-hints',
      'skipped',
      'not-reached',
    ]);
  });

  it('is followed by untimed practice of the words that were missed, in a table of its own', () => {
    const practise = dealt(setup).slice(1, 4);
    expect(practiceAfter(round)).toMatchObject({ mode: 'untimed', practise });
    const practice = deal(FIVE, 'untimed', undefined, practise);
    expect(dealt(practice).sort()).toEqual(practise.toSorted());
    expect(rules.category(practice)).toMatch(/-practice$/);
    expect(practiceAfter(play(setup, true))).toBeNull();
  });

  it('of the built-in words is practised too, whichever anagram was given', () => {
    const options = practiceOf({ mode: 'classic', difficulty: 'easy' }, ['melon'])!;
    const words = [['apple'], ['lemon', 'melon']] as const;
    expect(dealt(accepted(dealer.deal(options, 1, { words, blocked: [] })))).toEqual(['lemon']);
    expect(dealer.deal(options, 1, { words: [words[0]], blocked: [] }).ok).toBe(false);
  });
});

describe('a dictation', () => {
  it('has no clock, takes words that have no scramble, and takes no anagram', () => {
    const setup = deal(['on', 'no', 'a'], 'dictation');
    expect(dealt(setup).sort()).toEqual(['A', 'NO', 'ON']);
    expect(play(setup).endsAt).toBeNull();
    expect(play(deal(['on', 'no'], 'dictation', undefined, ['ON']), 'no').tries).toEqual(['no']);
  });

  it.each([
    ['en', 'café crab gull pier sand wave kite'],
    ['fr', 'élève forêt chat'],
    ['es', 'niño árbol bebé'],
    ['de', 'Straße Bär Hund'],
    ['ru', 'кот'],
  ])('is spoken in %s if its words are %s', (language, words) => {
    expect(guessLanguage(words.split(' '))).toBe(language);
    expect(deal(words.split(' '), 'dictation').language).toBe(language);
  });
});

describe('progress on a list', () => {
  const right: Attempt = { word: 'THIEF', result: 'solved', points: 1, tries: [], hints: 0 };
  const ways = {
    right,
    tried: { ...right, tries: ['theif'] },
    hinted: { ...right, hints: 1 },
    skipped: { ...right, result: 'skipped' },
    late: { ...right, result: 'timed-out' },
  } as const;
  const after = (days: string) =>
    progressOf(
      days
        .split(', ')
        .flatMap((games, day) =>
          games
            .split(' ')
            .map((way) => ({ day: String(day), attempts: [ways[way as keyof typeof ways]] })),
        ),
    );

  it.each([
    ['right', 'known'],
    ['late', undefined],
    ['tried', 'learning'],
    ['hinted right right', 'learning'],
    ['skipped right, right', 'known'],
    ['tried, right, late', 'learning'],
    ['tried, right, tried, right', 'learning'],
    ['right, right, tried', 'learning'],
  ])('after the days "%s" is %s', (days, stage) => {
    expect(after(days).get('THIEF')).toBe(stage);
    expect(wordsToLearn(after(days))).toEqual(stage === 'learning' ? ['THIEF'] : []);
  });

  it('brings a missed word first and, with no clock, again at the end for no points', () => {
    const setup = deal(FIVE, 'untimed', after('tried'));
    expect(dealt(setup).flatMap((word, at) => (word === 'THIEF' ? [at] : []))).toEqual([0, 5]);
    const { attempts, isOver } = play(setup, true, true, true, true, true, true);
    expect([attempts.at(-1), isOver]).toEqual([{ ...right, points: 0 }, true]);
    expect(dealt(deal(FIVE, 'classic', after('tried')))).toHaveLength(5);
  });

  it('fills a round of a long list with missed words, then new ones', () => {
    const words = Array.from({ length: 90 }, (_, index) => `WORD${index}`);
    const progress = new Map(
      words.slice(0, 60).map((word, at) => [word, at % 2 ? 'known' : 'learning'] as const),
    );
    const stages = dealt(deal(words, 'untimed', progress)).map((word) => progress.get(word));
    expect(stages).toEqual([...Array(20).fill('learning'), ...Array(10).fill(undefined)]);
  });

  it('counts the games of every mode', () => {
    const setups = [
      deal(FIVE, 'classic'),
      deal(FIVE),
      deal(FIVE, 'dictation'),
      deal(FIVE, 'untimed', undefined, ['THIEF']),
    ];
    const list = labelOf({ name: 'List', words: FIVE.map((word) => [word]) });
    expect(setups.map((setup) => rules.category(setup))).toEqual(categoriesOf(list));
  });
});
