import { advance, begin, makeMove, refuse } from '@parlour/shared/rules';
import { accepted } from '@parlour/shared/testing';
import { pointsOf, scoreOf } from '../element/score';
import { wordScrambleRules as rules, type WordScrambleMove } from '../rules';
import type { WordScrambleSetup } from '../startup/setup';
import { pointsOnOffer, puzzleOf } from './round';

const setup: WordScrambleSetup = {
  mode: 'classic',
  difficulty: 'medium',
  puzzles: [
    { accepted: ['decimal', 'claimed', 'medical'], scramble: 'lmdceia', points: 455 },
    { accepted: ['center', 'centre', 'recent'], scramble: 'tnceer', points: 390 },
    { accepted: ['garden', 'danger'], scramble: 'nrdage', points: 390 },
  ],
};

const SKIP = { kind: 'skip' } as const;
const HINT = { kind: 'hint' } as const;
const say = (text: string) => ({ kind: 'answer', text }) as const;

const fresh = begin(rules, setup, 0);
const after = (moves: WordScrambleMove[], at = 0) =>
  moves.reduce((game, move) => accepted(makeMove(rules, game, { move, at })), fresh);

describe('an answer', () => {
  it('that is right adds its points and brings the next word', () => {
    const { state } = after([say('decimal')]);
    expect([pointsOf(state), puzzleOf(state).scramble]).toEqual([455, 'tnceer']);
  });

  it.each(['DECIMAL', ' Decimal ', 'decimal\u00a0', 'ｄｅｃｉｍａｌ'])(
    'may be typed "%s"',
    (text) => {
      expect(after([say(text)]).state).toEqual(after([say('decimal')]).state);
    },
  );

  it('may be any accepted word of the letters, in either spelling, for the same points', () => {
    expect(after([say('MEDICAL'), say('centre')]).state.attempts).toEqual([
      { word: 'medical', result: 'solved', points: 455, tries: [], hints: 0 },
      { word: 'centre', result: 'solved', points: 390, tries: [], hints: 0 },
    ]);
  });

  it.each(['lmdceia', 'medic', 'decimals', 'deci mal', 'center'])('may not be "%s"', (text) => {
    const verdict = makeMove(rules, fresh, { move: say(text), at: 0 });
    expect(verdict).toMatchObject({
      value: { state: { attempts: [], tries: [text], mistake: { kind: 'wrong' } } },
    });
  });

  it.each(['', '  '])('is asked for when the field holds "%s"', (text) => {
    const verdict = makeMove(rules, fresh, { move: say(text), at: 0 });
    expect(verdict).toEqual(refuse({ kind: 'no-answer' }));
  });

  it('may be 200 characters long with its spaces, as a record may hold, and no longer', () => {
    const padded = (length: number) => ({ move: say('decimal'.padEnd(length)), at: 0 });
    expect([200, 201].map((length) => makeMove(rules, fresh, padded(length)).ok)).toEqual([
      true,
      false,
    ]);
  });

  it('counts in the last millisecond', () => {
    expect(pointsOf(after([say('decimal')], 44_999).state)).toBe(455);
  });
});

describe('a hint', () => {
  it.each([
    [0, '', 455],
    [1, 'd', 390],
    [3, 'dec', 260],
    [7, 'decimal', 0],
  ])('taken %i times places "%s" and leaves %i points', (count, letters, points) => {
    const hints = Array(count).fill(HINT);
    const { state } = after(hints);
    expect([state.placed, pointsOnOffer(state)]).toEqual([[...letters], points]);
    expect(pointsOf(after([...hints, say('decimal')]).state)).toBe(points);
  });

  it.each([
    ['dec', 'deci'],
    ['DEX', 'dec'],
    ['med', 'medi'],
    ['xyz', 'd'],
  ])('after "%s" is typed places "%s", and costs one letter', (typed, letters) => {
    const { state } = after([{ kind: 'hint', typed }]);
    expect([state.placed, pointsOnOffer(state)]).toEqual([[...letters], 390]);
  });

  it('goes on with the word that the last one followed', () => {
    expect(after([{ kind: 'hint', typed: 'me' }, HINT]).state.placed).toEqual([...'medi']);
  });

  it.each(['medical', 'x'.repeat(201)])('costs nothing if it cannot help (%#)', (typed) => {
    expect(makeMove(rules, fresh, { move: { kind: 'hint', typed }, at: 0 }).ok).toBe(false);
  });

  it('is refused once every letter is placed', () => {
    const verdict = makeMove(rules, after(Array(7).fill(HINT)), { move: HINT, at: 0 });
    expect(verdict).toEqual(refuse({ kind: 'all-placed' }));
  });

  it('leaves the other words of the letters right, at the lower price', () => {
    expect(pointsOf(after([HINT, say('medical')]).state)).toBe(390);
  });

  it.each([SKIP, say('decimal')])('is not carried past the $kind that ends its word', (move) => {
    const { state } = after([HINT, move]);
    expect([state.placed, pointsOnOffer(state)]).toEqual([[], 390]);
  });
});

describe('a skip', () => {
  it('shows the word, earns nothing and brings the next', () => {
    const { state } = after([SKIP]);
    expect(state.attempts).toEqual([
      { word: 'decimal', result: 'skipped', points: 0, tries: [], hints: 0 },
    ]);
    expect(puzzleOf(state).scramble).toBe('tnceer');
  });

  it.each([
    [[SKIP], 42_000],
    [[SKIP, SKIP], 39_000],
    [[HINT, say('decimal')], 45_000],
  ])('alone costs time, 3 seconds each: %j ends at %i ms', (moves, end) => {
    expect(advance(rules, after(moves, 1000), 99_000).record.elapsed).toBe(end);
  });

  it('with 3.001 seconds left brings one more word', () => {
    const { state, outcome } = after([SKIP], 41_999);
    expect([outcome, state.endsAt, puzzleOf(state).scramble]).toEqual([null, 42_000, 'tnceer']);
  });

  it.each([42_000, 44_999])('at %i ms ends the round, and no unseen word is missed', (at) => {
    const { state, outcome, record } = after([SKIP], at);
    expect([outcome?.result, record.elapsed, state.endsAt]).toEqual(['finished', at, at]);
    expect(state.attempts.map(({ word }) => word)).toEqual(['decimal']);
    expect(puzzleOf(state).scramble).toBe('lmdceia');
  });
});

describe('an untimed round', () => {
  const untimed = begin(rules, { ...setup, mode: 'untimed' }, 0);
  const played = (moves: WordScrambleMove[], at: number) =>
    moves.reduce((game, move) => accepted(makeMove(rules, game, { move, at })), untimed);

  it('waits for as long as the player likes', () => {
    expect(advance(rules, untimed, 86_400_000).state).toEqual(untimed.state);
  });

  it('gives up only the word for a skip', () => {
    const { state, outcome } = played([SKIP], 600_000);
    expect(state.attempts).toEqual([
      { word: 'decimal', result: 'skipped', points: 0, tries: [], hints: 0 },
    ]);
    expect([outcome, state.endsAt, puzzleOf(state).scramble]).toEqual([null, null, 'tnceer']);
  });

  it.each([0, 600_000])('ends with its last word, and ranks by points alone (at %i ms)', (at) => {
    expect(played([say('decimal'), SKIP, HINT, say('garden')], at).outcome).toEqual({
      result: 'finished',
      score: 780,
      rank: [-780],
      kind: 'points',
      figures: { points: 780 },
    });
  });
});

describe('the end of a round', () => {
  it.each([
    ['easy', 60_000],
    ['medium', 45_000],
    ['hard', 30_000],
  ] as const)('on %s comes at %i ms', (difficulty, end) => {
    const game = begin(rules, { ...setup, difficulty }, 0);
    expect(advance(rules, game, end - 1).outcome).toBeNull();
    expect(advance(rules, game, end).outcome?.result).toBe('finished');
  });

  it.each([say('decimal'), HINT, SKIP])('leaves no time for any $kind at zero', (move) => {
    expect(makeMove(rules, fresh, { move, at: 45_000 })).toEqual(refuse({ kind: 'game-over' }));
  });

  it.each([say('garden'), SKIP])('comes early with the $kind of the last word', (move) => {
    const { state, outcome } = after([SKIP, SKIP, move]);
    expect([outcome?.result, puzzleOf(state).scramble]).toEqual(['finished', 'nrdage']);
  });

  it('ranks by the most points', () => {
    expect(advance(rules, after([say('claimed'), say('recent')]), 45_000).outcome).toEqual({
      result: 'finished',
      score: 845,
      rank: [-845],
      kind: 'points',
      figures: { points: 845 },
    });
  });

  it('gives a score with the words solved and missed, the one on screen at zero among them', () => {
    const { state } = advance(rules, after([say('medical'), SKIP]), 45_000);
    expect(scoreOf({ initials: 'ABC' }, state)).toEqual({
      user: { initials: 'ABC' },
      difficulty: 'medium',
      language: 'en',
      points: 455,
      solved: [{ word: 'medical', mark: 'first-time', points: 455, tries: [] }],
      missed: [
        { word: 'center', mark: 'skipped', points: 0, tries: [] },
        { word: 'garden', mark: 'not-reached', points: 0, tries: [] },
      ],
      unseen: [],
    });
  });
});
