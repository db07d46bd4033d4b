import { TestBed } from '@angular/core/testing';
import type { Direction, Mode } from '@parlour/monkey-banana/model';
import { provideArcade } from '@parlour/shared/store';
import { MonkeyBananaController } from './monkey-banana.controller';
import { provideMonkeyBanana } from './providers';

let game: MonkeyBananaController;

const current = () => game.playthrough.current()!;
const wait = (milliseconds: number) => jest.advanceTimersByTime(milliseconds);
const settle = () => jest.advanceTimersByTimeAsync(0);

/** Each step so far, as `direction@time`. */
const steps = () => current().record.moves.map(({ move, at }) => `${move}@${at}`);

function tap(direction: Direction) {
  game.press(direction);
  game.lift(direction);
}

async function start(mode: Mode = 'classic') {
  game.playthrough.showBoard();
  game.playthrough.start({ options: { mode }, seed: '7' });
  await settle();
}

beforeEach(async () => {
  jest.useFakeTimers();
  TestBed.configureTestingModule({ providers: [provideArcade(), provideMonkeyBanana()] });
  game = TestBed.inject(MonkeyBananaController);
  await start();
});
afterEach(() => jest.restoreAllMocks());

describe('"Play"', () => {
  it('starts the clocks, and no key counts before it', () => {
    game.press('up');
    wait(60_000);
    expect([current().phase, game.isUnderWay()]).toEqual(['ready', false]);

    game.startClocks();
    wait(2000);
    expect([current().record.elapsed, steps(), game.isUnderWay()]).toEqual([2000, [], true]);
  });

  it.each<[string, boolean, () => void]>([
    ['running', true, () => wait(3000)],
    ['paused', true, () => game.playthrough.pause()],
    ['over', false, () => wait(30_000)],
  ])('restarts a game that is %s (asking first: %s)', async (phase, asks, reach) => {
    game.startClocks();
    game.press('up');
    reach();
    expect([current().phase, game.isUnderWay()]).toEqual([phase, asks]);

    game.startClocks();
    await settle();
    wait(1000);
    expect([current().phase, current().record.elapsed, steps()]).toEqual(['running', 1000, []]);
  });

  it.each<[string, () => unknown]>([
    ['was dealt', settle],
    ['was left before its deal', () => game.playthrough.leave()],
    ['was quit before its deal', () => game.playthrough.giveUp()],
  ])('is needed again in a new game, after a restart that %s', async (_, then) => {
    game.startClocks();
    game.startClocks();
    await then();
    await start();
    expect(current().phase).toBe('ready');
  });

  it('does nothing while there is no game', async () => {
    game.playthrough.giveUp();
    game.startClocks();
    await start();
    expect(current().phase).toBe('ready');
  });
});

describe('in play', () => {
  beforeEach(() => game.startClocks());

  it('a tap is one step at once, and the game releases it 125 ms later', () => {
    tap('left');
    wait(124);
    expect(current().state.monkey.state).toBe('move');
    wait(1);
    expect(current().state.monkey.state).toBe('idle');
    wait(1000);
    expect(steps()).toEqual(['left@0']);
  });

  it.each<[string, Direction[], string]>([
    ['a tap during Move is kept, though its key is up again', ['up'], 'up@125'],
    ['a second tap of the same key is kept', ['left'], 'left@125'],
    ['the latest of several taps during Move wins', ['up', 'down', 'right'], 'right@125'],
  ])('%s', (_, taps, expected) => {
    tap('left');
    for (const direction of taps) {
      wait(30);
      tap(direction);
    }
    wait(1000);
    expect(steps()).toEqual(['left@0', expected]);
  });

  it.each([
    [199, ['left@0']],
    [200, ['left@0', 'left@200']],
    [460, ['left@0', 'left@200', 'left@325', 'left@450']],
  ])('a key held for %d ms makes the steps %j', (held, expected) => {
    game.press('left');
    wait(held);
    game.lift('left');
    wait(1000);
    expect(steps()).toEqual(expected);
  });

  it.each([0, 7, 33])('a held key makes 8 steps a second if timers run %d ms late', (lateness) => {
    const punctual = setInterval;
    const late = (work: () => void, delay: number) => punctual(work, delay + lateness);
    jest.spyOn(globalThis, 'setInterval').mockImplementation(late as typeof setInterval);
    game.press('left');
    wait(12_000);

    const times = current().record.moves.map(({ at }) => at);
    const stepsIn = (second: number) => times.filter((at) => Math.floor(at / 1000) === second);
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((second) => stepsIn(second).length)).toEqual(
      Array(10).fill(8),
    );
  });

  it('a key that is still held goes on repeating after another is tapped', () => {
    game.press('up');
    wait(250);
    tap('right');
    wait(330);
    expect(steps()).toEqual(['up@0', 'up@200', 'right@325', 'up@450', 'up@575']);
  });

  it('tapping cannot beat 8 steps a second', () => {
    for (let taps = 0; taps < 99; taps++) {
      tap('left');
      wait(10);
    }
    expect(steps()).toHaveLength(8);
  });

  it('a key-up ends neither the step under way nor the repeating of another key', () => {
    game.press('left');
    wait(50);
    game.press('up');
    game.lift('left');
    expect(current().state.monkey.state).toBe('move');
    wait(330);
    expect(steps()).toEqual(['left@0', 'up@125', 'up@250', 'up@375']);
  });

  it.each([
    ['a kept tap', 50, ['left@0']],
    ['a held key', 300, ['left@0', 'up@125', 'up@250']],
  ])('a pause drops %s, so that the monkey is still afterwards', (_, before, expected) => {
    tap('left');
    game.press('up');
    wait(before);
    game.playthrough.pause();
    expect(jest.getTimerCount()).toBe(0);

    game.press('down');
    game.playthrough.resume();
    wait(1000);
    expect(steps()).toEqual(expected);
  });

  it('the tenth banana wins at that moment, and stops every timer', () => {
    while (current().phase === 'running') {
      wait(125);
      const { monkey, banana } = current().state;
      const [across, down] = [
        banana.cell.column - monkey.cell.column,
        banana.cell.row - monkey.cell.row,
      ];
      if (across === 0) game.press(down > 0 ? 'down' : 'up');
      else game.press(across > 0 ? 'right' : 'left');
      if (current().phase === 'running') game.lift(current().state.monkey.facing);
    }

    expect(game.playthrough.finished()?.outcome).toMatchObject({ result: 'win', score: 10 });
    expect(current().record.elapsed).toBe(current().record.moves.length * 125);
    expect(jest.getTimerCount()).toBe(0);
  });

  it('the game is lost at 30 s, and a held key stops with it', () => {
    game.press('left');
    wait(29_999);
    expect(game.playthrough.finished()).toBeNull();
    wait(1);
    expect(game.playthrough.finished()?.outcome.result).toBe('loss');
    expect(jest.getTimerCount()).toBe(0);
  });
});

describe('an untimed game', () => {
  beforeEach(() => start('untimed'));

  it('runs without "Play", cannot be paused, and keeps no timer while the monkey is still', () => {
    game.playthrough.pause();
    expect([current().phase, game.playthrough.current()?.isTimed]).toEqual(['running', false]);
    tap('left');
    wait(125);
    expect([steps(), jest.getTimerCount()]).toEqual([['left@0'], 0]);
  });

  it('keeps a tap made during a step', () => {
    tap('left');
    tap('up');
    wait(1000);
    expect(steps()).toEqual(['left@0', 'up@125']);
  });

  it.each([
    [499, ['left@0']],
    [640, ['left@0', 'left@500', 'left@625']],
  ])('gives a key held for %d ms the steps %j', (held, expected) => {
    game.press('left');
    wait(held);
    game.lift('left');
    wait(1000);
    expect(steps()).toEqual(expected);
  });

  it.each<[string, () => void]>([
    ['looks away', () => game.playthrough.pause()],
    ['leaves the screen', () => game.playthrough.leave()],
  ])('drops a held key and a kept tap when the player %s', (_, stop) => {
    tap('left');
    game.press('up');
    stop();
    wait(2000);
    expect(steps()).toEqual(['left@0']);
  });

  it('asks before a restart only once a step is taken, and carries no key over', async () => {
    expect(game.isUnderWay()).toBe(false);
    game.press('left');
    expect(game.isUnderWay()).toBe(true);
    game.startClocks();
    await settle();
    wait(2000);
    expect([current().phase, current().record.setup.mode, steps()]).toEqual([
      'running',
      'untimed',
      [],
    ]);
  });
});

describe('a tap on the field', () => {
  const away = (columns: number) => {
    const { row, column } = current().state.monkey.cell;
    return { row, column: column + (column > 8 ? -columns : columns) };
  };
  const times = () => current().record.moves.map(({ at }) => at);

  it("starts the clocks, and walks there at the monkey's own pace", () => {
    const goal = away(3);
    game.walkTo(goal);
    wait(2000);
    expect([current().state.monkey.cell, times()]).toEqual([goal, [0, 125, 250]]);
    expect(steps().every((step) => step.startsWith('tap-'))).toBe(true);
  });

  it.each<[string, () => void, number]>([
    ['a key', () => tap('up'), 3],
    [
      'a pause',
      () => {
        game.playthrough.pause();
        game.playthrough.resume();
      },
      2,
    ],
  ])('gives way to %s', (_, interrupt, count) => {
    game.walkTo(away(6));
    wait(130);
    interrupt();
    wait(2000);
    expect(steps()).toHaveLength(count);
  });

  it('ends with a slide', async () => {
    game.playLevel(7);
    await settle();
    game.walkTo({ row: 0, column: 1 });
    wait(5000);
    expect(steps()).toEqual(['tap-right@0']);
  });
});
