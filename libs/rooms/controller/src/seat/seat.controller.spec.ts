import { TestBed } from '@angular/core/testing';
import { Store } from '@ngrx/store';
import { PLAYER_LINE } from '@parlour/rooms/data';
import { PreferenceDao } from '@parlour/shared/preferences';
import { provideArcade } from '@parlour/shared/store';
import { BehaviorSubject, Subject } from 'rxjs';
import { provideRooms } from '../providers';
import { SeatActions, ServerActions } from './seat.actions';
import { SeatController } from './seat.controller';

const ROOM = 'a'.repeat(32);
const VIEW = { round: 0, phase: 'playing', status: 'playing' };
const UNAVAILABLE = { ok: false, reason: { kind: 'unavailable' } };
const ok = (value: object) => ({ ok: true, value });
const recordOf = (...moves: string[]) => ({
  game: 'g',
  rulesVersion: 1,
  setup: 0,
  seed: 0,
  elapsed: 0,
  moves: moves.map((move) => ({ at: 0, move })),
});
const settle = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

/** Loads the page afresh, with whatever storage holds. */
function load() {
  const answers = {
    join: jest.fn().mockResolvedValue(ok({ room: ROOM })),
    enter: jest.fn().mockResolvedValue(ok({ now: 0 })),
    moves: jest.fn().mockResolvedValue(UNAVAILABLE),
  };
  const line = {
    isConnected$: new BehaviorSubject(true),
    views$: new Subject(),
    ask: (name: 'join', message: object) => answers[name](message),
  };
  TestBed.resetTestingModule().configureTestingModule({
    providers: [provideArcade(), provideRooms(), { provide: PLAYER_LINE, useValue: line }],
  });
  const store = TestBed.inject(Store);
  const play = (...moves: string[]) =>
    store.dispatch(SeatActions.played({ round: 0, record: recordOf(...moves), now: 0 }));
  return { ...answers, line, store, play, seats: TestBed.inject(SeatController) };
}

async function seated() {
  const page = load();
  await page.seats.join('bcdfhj', 'Mia');
  page.line.views$.next(VIEW);
  page.store.dispatch(ServerActions.dealt({ round: 0, record: recordOf() }));
  return page;
}

beforeEach(() => jest.useFakeTimers());

describe('a seat', () => {
  it('is asked for with the same secret after a lost answer, and with a new one after that', async () => {
    const { seats, join } = load();
    join.mockResolvedValueOnce(UNAVAILABLE);
    for (let tries = 0; tries < 3; tries++) await seats.join('BCDFHJ', 'Mia');
    const [lost, repeated, next] = join.mock.calls.map(([{ secret }]) => secret);
    expect([repeated === lost, next === lost]).toEqual([true, false]);
  });

  it('keeps its unsent moves through a reload, out of any backup, and sends them until they are stored', async () => {
    (await seated()).play('a', 'b');
    expect(JSON.stringify(TestBed.inject(PreferenceDao).all())).not.toContain('secret');

    const { seats, moves, line } = load();
    expect(seats.resume()).toBe(true);
    line.views$.next(VIEW);
    await settle();
    moves.mockResolvedValue(ok({ count: 2, isClosed: false }));
    await settle(10_000);
    expect(moves.mock.calls).toMatchObject(
      Array(2).fill([{ room: ROOM, from: 0, moves: [{ move: 'a' }, { move: 'b' }] }]),
    );
    expect(seats.isSending()).toBe(false);
  });

  it('sends what is missing after a gap, and goes back to the log after a refusal', async () => {
    const { seats, moves, play } = await seated();
    moves.mockResolvedValueOnce(ok({ count: 1, isClosed: false }));
    moves.mockResolvedValueOnce({ ok: false, reason: { kind: 'gap', figures: { count: 0 } } });
    moves.mockResolvedValueOnce({ ok: false, reason: { kind: 'bad-move' } });
    play('a');
    await settle();
    play('a', 'b');
    await settle(10_000);
    expect(moves.mock.calls).toMatchObject([
      [{ from: 0 }],
      [{ from: 1 }],
      [{ from: 0, moves: { length: 2 } }],
    ]);
    expect([seats.rewinds(), seats.isSending()]).toEqual([1, false]);
  });

  it('is forgotten once the server turns it away', async () => {
    const { seats, line } = await seated();
    expect(seats.earlier()).toMatchObject([{ code: 'BCDFHJ', name: 'Mia' }]);
    line.views$.next(null);
    expect([seats.wasTurnedAway(), seats.earlier(), seats.resume()]).toEqual([true, [], false]);
  });
});
