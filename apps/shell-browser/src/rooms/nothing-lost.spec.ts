import { pennyPitchRules } from '@parlour/penny-pitch/model';
import { createDice, replay, type GameRecord, type GameRules } from '@parlour/shared/rules';
import { granted, openRoomOn, type RoomServer } from '@parlour/tools';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, scratchFolder } from '../support';
import { Pupil } from './pupil';
import {
  AIM,
  aims,
  bothDatabases,
  connect,
  parlour,
  reportOf,
  seat,
  serve,
  steer,
  usePostgres,
} from './support';

const postgres = usePostgres();

/** Thirty pupils in a round that has begun. Each asks `serverOf` for a server whenever it connects. */
async function beginClass(serverOf: (pupil: number) => RoomServer) {
  const room = await openRoomOn(serverOf(0), AIM);
  const pupils = await Promise.all(
    Array.from({ length: 30 }, async (_, index) => {
      const token = await connect(serverOf(index)).join(room.code, `Pupil ${index}`);
      return new Pupil(() => serverOf(index), token, createDice(index));
    }),
  );
  await steer(serverOf(0), room.id, { kind: 'begin', round: 0 });
  const acknowledged = () => pupils.reduce((sum, pupil) => sum + pupil.acknowledged, 0);
  async function reach(count: number) {
    while (acknowledged() < count) await sleep(5);
    expect(acknowledged()).toBeLessThan(600);
  }
  return { room, pupils, reach, playing: Promise.all(pupils.map((pupil) => pupil.play())) };
}

/** Expects each move to be stored once, and the standings to be those of a replay of the logs. */
async function expectWhole(server: RoomServer, room: string, pupils: Pupil[]) {
  const { rows, game, rulesVersion, setup } = await reportOf(server, room);
  const logs = pupils.map((_, index) => rows.find(({ name }) => name === `Pupil ${index}`)!.log);
  expect(logs.map(({ moves }) => moves)).toEqual(pupils.map(({ made }) => made));
  expect(pupils.filter(({ mishaps }) => mishaps > 0).length).toBeGreaterThan(20);

  const scores = rows.map(({ log }) => {
    const replayed = replay(
      pennyPitchRules as GameRules,
      { game, rulesVersion, setup, ...log } as GameRecord,
    );
    return replayed.ok ? replayed.value.outcome!.score : NaN;
  });
  const placings = rows.map(({ name }, index) => ({
    name,
    place: 1 + scores.filter((score) => score > scores[index]!).length,
    outcome: { score: scores[index] },
  }));
  expect(rows).toMatchObject(placings);
  const host = connect(server);
  granted(await host.ask('watch', { room, key: server.key }));
  await host.sees({
    finished: 30,
    standings: placings.sort((one, other) => one.place - other.place).slice(0, 3),
  });
}

describe.each(bothDatabases(postgres))('on %s', (_name, newDatabase) => {
  it('thirty players finish through dropped lines, reloads and two kills of the server', async () => {
    const flags = newDatabase();
    let server = await serve(flags);
    const { room, pupils, reach, playing } = await beginClass(() => server);
    for (const count of [100, 300]) {
      await Promise.race([reach(count), playing]);
      await server.stop('SIGKILL');
      server = await serve(flags, server);
    }
    await playing;
    await expectWhole(server, room.id, pupils);
  });

  it('a repeat changes nothing, a gap is named, and late moves count if they were made in time', async () => {
    const server = await serve(newDatabase());
    const { id, code } = await openRoomOn(server, AIM);
    const mia = await seat(server, code, 'Mia');
    const send = (...args: [number, unknown[], object?]) =>
      mia.ask('moves', aims(mia.token, ...args));
    await steer(server, id, { kind: 'begin', round: 0 });
    await send(0, [1, 2]);
    expect(await send(1, [2, 3])).toEqual({ ok: true, value: { count: 3, isClosed: false } });
    expect(await send(1, [9])).toMatchObject({ reason: { kind: 'other-moves' } });
    expect(await send(5, [6])).toMatchObject({ reason: { kind: 'gap', figures: { count: 3 } } });
    await steer(server, id, { kind: 'pause', round: 0 });
    expect(await send(3, [4])).toMatchObject({ value: { count: 4 } });

    const inTime = Date.now();
    await steer(server, id, { kind: 'end', round: 0 });
    expect((await reportOf(server, id)).rows).toMatchObject([{ status: 'incomplete' }]);
    const moves = [inTime, Date.now() + 1].map((madeAt, aim) => ({ at: 0, madeAt, move: { aim } }));
    expect(await send(4, [], { moves })).toEqual({ ok: true, value: { count: 5, isClosed: true } });
    expect(await send(5, [7])).toEqual({ ok: true, value: { count: 5, isClosed: true } });
    expect((await reportOf(server, id)).rows).toMatchObject([
      { status: 'stopped', log: { moves: { length: 5 } } },
    ]);
  });

  it('a clean stop exits with 0, and the key and the rooms are there at the next start', async () => {
    const flags = newDatabase();
    const first = await serve(flags);
    const { code } = await openRoomOn(first, AIM);
    const mia = await seat(first, code, 'Mia');
    expect([await first.stop(), first.log()]).toEqual([0, '']);
    const second = await serve(flags);
    expect(second.key).toBe(first.key);
    expect((await connect(second).ask('enter', mia.token)).ok).toBe(true);
  });
});

describe('on one PostgreSQL', () => {
  it('players on two servers share a room, and stopping one loses nothing', async () => {
    const flags = ['--database', postgres().newDatabase()];
    const servers = await Promise.all([serve(flags), serve(flags)]);
    const [first, second] = servers;
    const { room, pupils, reach, playing } = await beginClass((pupil) => servers[pupil % 2]!);
    const watcher = connect(second);
    granted(await watcher.ask('enter', pupils[0]!.token));
    await watcher.sees({ players: 30, phase: 'playing' });
    await steer(first, room.id, { kind: 'set', placesShown: 3, isLocked: true });
    await Promise.race([reach(200), playing]);
    servers[0] = second;
    expect(await first.stop()).toBe(0);
    await playing;
    await watcher.sees({ finished: 30 });
    await expectWhole(second, room.id, pupils);
  });

  it('a database that goes away for ten seconds is waited for', async () => {
    const server = await serve(['--database', postgres().newDatabase()]);
    const health = async () => (await fetch(`${server.address}health`)).status;
    const other = await openRoomOn(server, AIM);
    const { room, pupils, reach, playing } = await beginClass(() => server);
    await Promise.race([reach(150), playing]);
    expect(await health()).toBe(200);

    postgres().stop();
    const joining = connect(server).join(other.code, 'Patient');
    expect(await health()).toBe(503);
    await sleep(10_000);
    postgres().start();

    expect(await joining).toMatchObject({ room: other.id });
    await playing;
    await expectWhole(server, room.id, pupils);
    await eventually(async () => expect(await health()).toBe(200));
    expect(server.log()).not.toMatch(/Pupil|Patient|[0-9a-f]{32}/);
  });
});

describe('the embedded database', () => {
  it('is backed up while it is in use, and the backup opens with every move', async () => {
    const [folder, restored] = [scratchFolder(), scratchFolder()];
    const server = await serve(['--data', folder]);
    const { id, code } = await openRoomOn(server, { ...AIM, until: Date.now() + 3_600_000 });
    const mia = await seat(server, code, 'Mia');
    granted(await mia.ask('moves', aims(mia.token, 0, [1, 2, 3])));
    const backUp = () => parlour('backup', join(restored, 'rooms.db'), '--data', folder);
    expect(backUp()).toMatchObject({ code: 0, errors: '' });
    expect(backUp()).toMatchObject({
      code: 1,
      errors: expect.stringContaining('is there already'),
    });
    expect(await reportOf(await serve(['--data', restored]), id)).toEqual(
      await reportOf(server, id),
    );
  });
});
