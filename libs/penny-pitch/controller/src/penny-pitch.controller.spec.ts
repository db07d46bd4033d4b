import { TestBed } from '@angular/core/testing';
import { Store } from '@ngrx/store';
import { tossesLeft, totalOf } from '@parlour/penny-pitch/model';
import { provideArcade } from '@parlour/shared/store';
import { filter, firstValueFrom } from 'rxjs';
import { PennyPitchController } from './penny-pitch.controller';
import { providePennyPitch } from './providers';

let game: PennyPitchController;

const state = () => game.playthrough.current()!.state;
const settle = () => jest.advanceTimersByTimeAsync(0);

function toss(times: number) {
  for (let made = 0; made < times; made++) game.toss('toss');
}

/** Waits for storage to answer. */
async function standings() {
  await firstValueFrom(TestBed.inject(Store).pipe(filter(() => !!game.playthrough.standings())));
  return game.playthrough.standings();
}

beforeEach(async () => {
  jest.useFakeTimers();
  TestBed.configureTestingModule({ providers: [provideArcade(), providePennyPitch()] });
  game = TestBed.inject(PennyPitchController);
  game.playthrough.showBoard();
  game.playthrough.start({ options: { mode: 'classic' }, seed: '7' });
  await settle();
});

describe('"Toss"', () => {
  it('counts at once, however quickly it is pressed, and needs no timer', () => {
    toss(3);
    expect(tossesLeft(state())).toBe(17);
    expect(jest.getTimerCount()).toBe(0);
  });

  it('ends the game and records its total at the 20th, without "Continue"', async () => {
    toss(19);
    expect(game.playthrough.finished()).toBeNull();
    toss(1);

    expect(await standings()).toMatchObject({
      value: [{ player: 'Guest', outcome: { score: totalOf(state()) } }],
    });
  });

  it('does nothing after the 20th, so that a held key leaves the result on screen', async () => {
    toss(20);
    const ended = game.playthrough.current();
    toss(5);
    await settle();
    expect(game.playthrough.current()).toBe(ended);
  });
});

describe('"Reset"', () => {
  it('starts afresh in mid-game, and records nothing', async () => {
    toss(19);
    game.playthrough.playAgain();
    await settle();
    expect([totalOf(state()), tossesLeft(state())]).toEqual([0, 20]);

    toss(20);
    expect(await standings()).toMatchObject({ value: [{ id: game.playthrough.current()?.id }] });
  });

  it('brings a fresh board after the end, and keeps the result for the final screen', async () => {
    toss(20);
    const ended = state();
    game.playthrough.playAgain();
    await settle();

    expect(tossesLeft(state())).toBe(20);
    expect(game.playthrough.finished()?.state).toBe(ended);
  });

  it('gives the same tosses again under a fixed seed', async () => {
    toss(10);
    const { tosses } = state();
    game.playthrough.playAgain();
    await settle();
    toss(10);
    expect(state().tosses).toEqual(tosses);
  });
});

describe('a challenge', () => {
  it('can be made of Aim, but not of a classic game', () => {
    expect(game.playthrough.game.whyNoChallenge!({ mode: 'aim' })).toBeNull();
    expect(game.playthrough.game.whyNoChallenge!({ mode: 'classic' })).toMatch(/Play Aim/);
  });
});

describe('the daily', () => {
  async function untilSeeding(seeding: string) {
    const isThere = () => game.playthrough.current()?.seeding === seeding;
    await firstValueFrom(TestBed.inject(Store).pipe(filter(isThere)));
  }

  beforeEach(async () => {
    game.playthrough.start({ isDaily: true });
    await untilSeeding('daily');
  });

  it('is a game of Fairground, and is at stake from its first toss', () => {
    expect([state().mode, game.playthrough.hasProgress()]).toEqual(['fairground', false]);
    game.toss({ aim: 12 });
    expect(game.playthrough.hasProgress()).toBe(true);
  });

  it.each([1, 20])(
    'gives way to an ordinary game of Fairground after %i tosses',
    async (tosses) => {
      for (let made = 0; made < tosses; made++) game.toss({ aim: made });
      game.playthrough.playAgain();
      await untilSeeding('random');
      expect([state().mode, tossesLeft(state())]).toEqual(['fairground', 20]);
      expect(game.playthrough.current()?.day).toBeUndefined();
    },
  );
});
