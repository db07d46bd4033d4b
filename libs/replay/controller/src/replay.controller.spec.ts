import { TestBed } from '@angular/core/testing';
import { createPlaythroughFeature, providePlaythrough } from '@parlour/shared/playthrough';
import { accept, optionsAsSetup, refuse, type GameRules } from '@parlour/shared/rules';
import { Database, SaveDao, ScoreDao } from '@parlour/shared/storage';
import { provideArcade } from '@parlour/shared/store';
import * as v from 'valibot';
import { provideReplay } from './providers';
import { ReplayController } from './replay.controller';

/** Spell a word of three letters. */
const rules: GameRules<null, string, string> = {
  id: 'spelling',
  version: 1,
  setupSchema: v.null(),
  moveSchema: v.string(),
  start: () => '',
  play: (word, letter) => (letter === '?' ? refuse({ kind: 'no-letter' }) : accept(word + letter)),
  outcome: (word) =>
    word.length < 3 ? null : { result: 'finished', score: 3, rank: [0], kind: word },
  category: String,
};

const logOf = (word: string) => ({
  moves: [...word].map((move, index) => ({ at: (index + 1) * 1000, move })),
  elapsed: 3000,
});

let replay: ReplayController<string>;

const shown = () => replay.frame()?.state;

async function store(id: string, word: string, more = {}, game = 'spelling') {
  await TestBed.inject(ScoreDao).add({
    id,
    playerId: 'guest',
    player: 'Ada',
    seeding: 'random',
    category: 'null',
    finishedAt: 1,
    outcome: rules.outcome(word)!,
    record: { game, rulesVersion: 1, setup: null, seed: 1, ...logOf(word) },
    ...more,
  });
}

async function open(id: string, whose: 'own' | 'rival' = 'own') {
  replay.open('spelling', id, whose);
  while (!replay.reel() && !replay.problem()) {
    await TestBed.inject(Database).read((database) => database.count('scores'));
  }
}

function hideTab(isHidden: boolean) {
  Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(async () => {
  jest.useFakeTimers();
  const feature = createPlaythroughFeature({
    rules,
    dealer: optionsAsSetup(v.null()),
    daily: () => null,
    clock: () => 'none',
    signedWith: 'name',
    sign: accept,
  });
  TestBed.configureTestingModule({
    providers: [provideArcade(), providePlaythrough(feature), provideReplay()],
  });
  replay = TestBed.inject<ReplayController<string>>(ReplayController);
  await store('cat', 'cat');
  await open('cat');
});

afterEach(() => hideTab(false));

describe('a replay', () => {
  it("runs by itself at the game's own pace, and stops at the end", () => {
    const seen = [999, 1, 1000, 1000].map((wait) => (jest.advanceTimersByTime(wait), shown()));
    expect(seen).toEqual(['', 'c', 'ca', 'cat']);
    expect([replay.isPlaying(), replay.step(), replay.steps()]).toEqual([false, 3, 3]);
  });

  it('starts again when it is played at its end', () => {
    jest.advanceTimersByTime(3000);
    replay.toggle();
    expect([shown(), replay.isPlaying()]).toEqual(['', true]);
  });

  it.each([
    [4, 750],
    [0.5, 6000],
  ])('takes, at a speed of %d, %d ms', (speed, time) => {
    replay.setSpeed(speed);
    jest.advanceTimersByTime(time - 1);
    expect([shown(), replay.dwell()]).toEqual(['ca', 1000 / speed]);
    jest.advanceTimersByTime(1);
    expect(shown()).toBe('cat');
  });

  it.each([
    ['a pause', () => replay.toggle()],
    ['a hidden tab', () => hideTab(true)],
  ])('stands still through %s, and goes on from there', (_, stop) => {
    jest.advanceTimersByTime(1000);
    stop();
    jest.advanceTimersByTime(60_000);
    expect([shown(), replay.dwell()]).toEqual(['c', Infinity]);
    replay.toggle();
    jest.advanceTimersByTime(1000);
    expect(shown()).toBe('ca');
  });

  it('waits if it opens in a hidden tab', async () => {
    hideTab(true);
    await open('cat');
    expect(replay.isPlaying()).toBe(false);
  });

  it('pauses to step either way, and no further than its ends', () => {
    const seen = ([-1, 1, 1, -1, 1, 1, 1] as const).map((by) => (replay.stepBy(by), shown()));
    expect(seen).toEqual(['', 'c', 'ca', 'c', 'ca', 'cat', 'cat']);
    expect(replay.isPlaying()).toBe(false);
  });

  it('scrubs to any step, and knows what that step changed', () => {
    expect(replay.change()).toBeNull();
    replay.scrubTo(2);
    jest.advanceTimersByTime(5000);
    expect(replay.change()).toEqual({ before: 'c', after: 'ca' });
  });

  it('runs no timer once it is closed', () => {
    replay.close();
    jest.advanceTimersByTime(0);
    expect([replay.frame(), jest.getTimerCount()]).toEqual([null, 0]);
  });

  it("shows the rival's side of a challenge", async () => {
    await store('hen', 'hen', { seeding: 'challenge', rival: { player: 'Bo', ...logOf('dog') } });
    await open('hen', 'rival');
    expect(replay.reel()).toMatchObject({ player: 'Bo', outcome: { kind: 'dog' } });
  });

  it('keeps a turn of a match back until the next has been played', async () => {
    const players = ['guest', 'bo'].map((name) => ({ playerId: name, player: name }));
    const turn = (index: number) => ({
      seeding: 'match' as const,
      seat: { matchId: 'm', players, index },
    });
    const record = { game: 'spelling', rulesVersion: 1, setup: null, seed: 1, ...logOf('h') };
    await store('m.0', 'hen', turn(0));
    await TestBed.inject(SaveDao).write({
      id: 'm.1',
      ...players[1]!,
      ...turn(1),
      record,
      savedAt: 1,
    });
    await open('m.0');
    expect(replay.problem()).toContain('when everyone has had their turn');

    await store('m.1', 'hen', turn(1));
    await open('m.0');
    expect(replay.reel()?.id).toBe('m.0');
  });

  it.each([
    ['nothing', 'own', 'That game is not here.'],
    ['other', 'own', 'That game is not here.'],
    ['cat', 'rival', 'That game was not a challenge.'],
    ['forged', 'own', 'That game cannot be shown. Move 2 is not legal.'],
  ] as const)('says why there is none of "%s" (%s)', async (id, whose, problem) => {
    await store('forged', 'c?t');
    await store('other', 'cat', {}, 'another-game');
    await open(id, whose);
    expect(replay.problem()).toContain(problem);
  });
});
