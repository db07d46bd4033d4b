import { TestBed } from '@angular/core/testing';
import { Store } from '@ngrx/store';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { provideArcade } from '@parlour/shared/store';
import { pointsOf, puzzleOf, type Mode, type WordList } from '@parlour/word-scramble/model';
import { filter, firstValueFrom } from 'rxjs';
import { provideWordScramble } from './providers';
import { WordScrambleController } from './word-scramble.controller';

const LIST: WordList = { words: [['crab'], ['fish'], ['gull'], ['wave'], ['kite']], blocked: [] };

const fetch = jest.fn();
let game: WordScrambleController;

const current = () => game.playthrough.current()!;
const word = () => puzzleOf(current().state).accepted[0];
const sorted = (text: string) => [...text].sort().join('');
const settle = () => jest.advanceTimersByTimeAsync(0);

async function start(list = LIST, mode: Mode = 'classic') {
  fetch.mockResolvedValue({ ok: true, json: async () => list });
  game.playthrough.showBoard();
  game.playthrough.start({ player: 'ADA', options: { mode, difficulty: 'easy' }, seed: '7' });
  await settle();
}

async function shuffle() {
  await game.shuffle();
  return game.letters();
}

beforeEach(() => {
  jest.useFakeTimers();
  Object.assign(globalThis, { fetch: fetch.mockReset() });
  TestBed.configureTestingModule({ providers: [provideArcade(), provideWordScramble()] });
  game = TestBed.inject(WordScrambleController);
});

describe('starting', () => {
  it('shows a scrambled word, and remembers the initials and the difficulty', async () => {
    expect(game.letters()).toBe('');
    await start();

    expect(game.letters()).not.toBe(word());
    expect(sorted(game.letters())).toBe(sorted(word()));
    expect(game.playthrough.lastEntry()()).toEqual({
      player: 'ADA',
      options: { mode: 'classic', difficulty: 'easy' },
    });
  });

  it('says why the words could not be fetched, and works on a second try', async () => {
    for (let tries = 0; tries < 3; tries++) fetch.mockResolvedValueOnce({ ok: false, status: 503 });
    await start();
    await jest.advanceTimersByTimeAsync(2000);
    expect(game.playthrough.current()).toBeNull();
    expect(game.playthrough.obstacle()).toMatchObject({
      reason: expect.stringContaining('the server answered 503'),
    });

    await start();
    expect(current().phase).toBe('running');
  });

  it('names a word that cannot be scrambled', async () => {
    await start({ words: [['aaaa']], blocked: [] });
    expect(game.playthrough.obstacle()).toMatchObject({
      reason: 'The word "aaaa" cannot be scrambled.',
    });
  });
});

describe('in play', () => {
  beforeEach(() => start());

  it('a right answer scores and brings the next word', () => {
    const first = word();
    game.answer(` ${first.toUpperCase()} `);
    expect(pointsOf(current().state)).toBe(100);
    expect(sorted(game.letters())).not.toBe(sorted(first));
  });

  it('a wrong answer is a move, and costs nothing', () => {
    game.answer('wrong');
    expect([current().record.moves.length, current().state.mistake]).toEqual([
      1,
      { kind: 'wrong' },
    ]);
    game.answer(word());
    expect(pointsOf(current().state)).toBe(100);
  });

  it('the missed words can be practised, which leaves the remembered options as they were', async () => {
    game.answer(word());
    const skipped = word();
    game.skip();
    for (let left = 3; left > 0; left--) game.answer(word());
    game.playthrough.start({ options: game.practice()! });
    await settle();
    expect([word(), current().state.queue.length, current().isTimed]).toEqual([skipped, 1, false]);
    expect(game.playthrough.lastEntry()().options).toEqual({ mode: 'classic', difficulty: 'easy' });
  });

  it("a hint places a letter, and gives up that letter's points", () => {
    game.hint();
    expect(current().state.placed).toEqual([word()[0]]);
    game.answer(word());
    expect(pointsOf(current().state)).toBe(75);
  });

  it('a half-typed answer is remembered until the next word', () => {
    game.type('cr');
    game.answer('wrong');
    expect(game.typed()).toBe('cr');
    game.skip();
    expect(game.typed()).toBeNull();
  });

  it('a skip brings zero three seconds nearer, and no answer counts from then on', () => {
    game.skip();
    jest.advanceTimersByTime(56_999);
    expect(current().phase).toBe('running');
    jest.advanceTimersByTime(1);
    game.answer(word());
    expect(current().outcome?.score).toBe(0);
  });

  it('the end of the round records the score, with the words solved and missed', async () => {
    const solved = word();
    game.answer(solved);
    const skipped = word();
    game.skip();
    const last = word();
    await jest.advanceTimersByTimeAsync(60_000);
    expect(game.score()).toMatchObject({
      user: { initials: 'ADA' },
      difficulty: 'easy',
      points: 100,
      solved: [{ word: solved }],
      missed: [{ word: skipped }, { word: last }],
    });
    await firstValueFrom(TestBed.inject(Store).pipe(filter(() => !!game.playthrough.standings())));
    expect(game.playthrough.standings()).toMatchObject({
      value: [{ player: 'ADA', outcome: { kind: 'points', figures: { points: 100 } } }],
    });
  });
});

describe('an untimed game', () => {
  it('runs no timer, cannot be paused, and ends with its last word', async () => {
    await start(LIST, 'untimed');
    game.playthrough.pause();
    expect([current().phase, jest.getTimerCount()]).toEqual(['running', 0]);

    jest.advanceTimersByTime(600_000);
    game.skip();
    while (current().phase === 'running') game.answer(word());
    expect(current().outcome?.score).toBe(400);
  });
});

describe('"Shuffle"', () => {
  it('always changes the order, and never to an accepted word or a blocked string', async () => {
    const accepted = ['stop', 'opts', 'post', 'pots', 'spot', 'tops'] as const;
    await start({ words: [accepted], blocked: ['ts', 'so'] });
    const shown = [game.letters()];
    for (let presses = 0; presses < 100; presses++) shown.push(await shuffle());

    expect(shown.filter((letters, index) => letters === shown[index - 1])).toEqual([]);
    expect(shown.filter((letters) => accepted.some((each) => each === letters))).toEqual([]);
    expect(shown.filter((letters) => /ts|so/.test(letters))).toEqual([]);
    expect(new Set(shown.map(sorted))).toEqual(new Set(['opst']));
    expect(new Set(shown).size).toBeGreaterThan(5);
  });

  it('is free: no move is logged, and the game is as it was', async () => {
    await start();
    const before = current();
    await shuffle();
    expect(current()).toBe(before);
    expect(fetch).toHaveBeenCalledTimes(1);
  });

  it('leaves the letters be if no other order may be shown', async () => {
    await start({ words: [['aaab', 'aaba', 'abaa']], blocked: [] });
    expect(await shuffle()).toBe('baaa');
  });

  it.each<[string, () => void]>([
    ['paused', () => game.playthrough.pause()],
    ['over', () => jest.advanceTimersByTime(60_000)],
  ])('does nothing in a game that is %s', async (_, stop) => {
    await start();
    const before = game.letters();
    stop();
    expect(await shuffle()).toBe(before);
  });

  it('does not carry over to the next word, even when pressed at the last moment', async () => {
    await start();
    await shuffle();
    game.shuffle();
    game.skip();
    await settle();
    expect(game.letters()).toBe(puzzleOf(current().state).scramble);
  });

  it('does not carry over to a new game on the same seed', async () => {
    await start();
    const dealt = game.letters();
    await shuffle();
    await start();
    expect(game.letters()).toBe(dealt);
  });

  it('lasts while another game is dealt', async () => {
    await start();
    const shuffled = await shuffle();
    const other = createPlaythroughFeature({
      ...game.playthrough.game,
      rules: { ...game.playthrough.game.rules, id: 'other' },
    });
    TestBed.inject(Store).dispatch(
      other.actions.started({ game: game.playthrough.current()!, replaces: null, now: 0 }),
    );
    expect(game.letters()).toBe(shuffled);
  });
});
