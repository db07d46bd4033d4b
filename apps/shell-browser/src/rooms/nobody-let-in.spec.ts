import { ROOM_LIMITS, type Token } from '@parlour/rooms/model';
import { callApi, granted, openRoomOn, type RoomServer } from '@parlour/tools';
import { once } from 'node:events';
import { request } from 'node:http';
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

const NOT_ALLOWED = { ok: false, reason: { kind: 'not-allowed' } };
const STRANGER = 'f'.repeat(32);
const PLAN = { ...AIM, about: '' };

const routesOf = (room: string) =>
  [
    ['POST', `rooms/${room}/commands`, { kind: 'end', round: 0 }],
    ['POST', `rooms/${room}/rounds`, PLAN],
    ['GET', `rooms/${room}/report`],
    ['DELETE', `rooms/${room}`],
  ] as const;

/** What a token is answered to each of a player's messages. */
function tryMessages(server: RoomServer, token: Token) {
  const client = connect(server);
  return Promise.all([
    client.ask('enter', token),
    client.ask('game', { ...token, round: 0 }),
    client.ask('moves', aims(token, 0, [1])),
  ]);
}

/** What a key is answered to all that a room's host can ask. */
async function tryKey(server: RoomServer, key: string, room: string) {
  const replies = [await connect(server).ask('watch', { room, key })];
  for (const [method, path, body] of routesOf(room))
    replies.push(await callApi({ ...server, key }, method, path, body));
  return replies;
}

describe.each(bothDatabases(postgres))('on %s', (_name, newDatabase) => {
  let [flags, server, room]: [string[], RoomServer, { id: string; code: string }] = [] as never;
  let mia: Awaited<ReturnType<typeof seat>>;

  beforeEach(async () => {
    flags = newDatabase();
    server = await serve(flags);
    room = await openRoomOn(server, AIM);
    mia = await seat(server, room.code, 'Mia');
  });

  const begin = () => steer(server, room.id, { kind: 'begin', round: 0 });
  const keyFrom = (...args: string[]) =>
    /key=(\w+)/.exec(parlour('keys', ...args, ...flags).out)![1]!;

  it("every route and message is refused to a stranger, another room's player, a removed one and another teacher", async () => {
    const elsewhere = await seat(server, (await openRoomOn(server, AIM)).code, 'Ola');
    const removed = await seat(server, room.code, 'Rex');
    const teacher = keyFrom('add', 'mr-li');
    await begin();
    granted(await removed.ask('moves', aims(removed.token, 0, [5])));
    await steer(server, room.id, { kind: 'remove', player: 1 });
    await removed.sees(null);

    const secrets = [STRANGER, elsewhere.token.secret, removed.token.secret];
    for (const secret of [...secrets, teacher, server.key]) {
      expect(await tryMessages(server, { room: room.id, secret })).toEqual(
        Array(3).fill(NOT_ALLOWED),
      );
    }
    for (const key of [...secrets, mia.token.secret, teacher]) {
      expect(await tryKey(server, key, room.id)).toEqual(Array(5).fill(NOT_ALLOWED));
    }
    for (const key of ['', ...secrets, mia.token.secret]) {
      for (const [method, path, body] of [
        ['GET', 'rooms'],
        ['GET', 'addresses'],
        ['POST', 'rooms', PLAN],
      ] as const) {
        expect(await callApi({ ...server, key }, method, path, body)).toEqual(NOT_ALLOWED);
      }
    }
    expect(granted(await callApi({ ...server, key: teacher }, 'GET', 'rooms'))).toEqual([]);
    expect(await reportOf(server, room.id)).toMatchObject({
      phase: 'playing',
      rows: [{ name: 'Mia', status: 'not-started' }],
    });
    // The same calls work for those who may make them.
    expect((await tryMessages(server, mia.token)).map(({ ok }) => ok)).toEqual(Array(3).fill(true));
    expect((await tryKey(server, server.key, room.id)).map(({ ok }) => ok)).toEqual(
      Array(5).fill(true),
    );
    await mia.sees(null);
  });

  it('a key that is replaced stops working, even on a screen that is open, and the new one has the rooms', async () => {
    const host = connect(server);
    granted(await host.ask('watch', { room: room.id, key: server.key }));
    await host.sees({ players: 1 });
    const key = keyFrom('replace', 'host');
    await host.sees(null);
    expect(await callApi(server, 'GET', 'rooms')).toEqual(NOT_ALLOWED);
    expect(granted(await callApi({ ...server, key }, 'GET', 'rooms'))).toMatchObject([
      { id: room.id },
    ]);
    expect(parlour('keys', 'remove', 'host', ...flags).code).toBe(0);
    expect(await callApi({ ...server, key }, 'GET', 'rooms')).toEqual(NOT_ALLOWED);
    expect((await serve(flags)).key).toBe('');
  });

  it('made-up moves, deals and times change no result', async () => {
    const send = (...args: [number, unknown[], object?]) =>
      mia.ask('moves', aims(mia.token, ...args));
    expect(await mia.ask('game', { ...mia.token, round: 0 })).toMatchObject({
      reason: { kind: 'wrong-phase' },
    });
    expect(await send(0, [1])).toEqual(NOT_ALLOWED);
    await begin();
    const at = (...times: number[]) => ({
      moves: times.map((time) => ({ at: time, madeAt: 0, move: { aim: 1 } })),
    });
    const kinds = [
      await send(0, [1, 99]),
      await send(0, [], { moves: [{ at: 0, madeAt: 0, move: 'toss' }] }),
      await send(0, Array(21).fill(12)),
      await send(0, [], at(3_600_000)),
      await send(0, [], at(900, 100)),
      await send(0, [1], { elapsed: 3_600_000 }),
      await send(0, [1], { round: 7 }),
    ].map((reply) => !reply.ok && reply.reason.kind);
    expect(kinds).toEqual([
      'bad-move',
      'bad-move',
      'bad-move',
      'bad-time',
      'bad-time',
      'bad-time',
      'not-allowed',
    ]);

    const claims = { seed: 1, setup: { mode: 'classic' }, outcome: { score: 999 }, score: 999 };
    const leo = await seat(server, room.code, 'Leo');
    granted(await send(0, Array(20).fill(12), claims));
    granted(await leo.ask('moves', aims(leo.token, 0, Array(20).fill(12))));
    const [claimed, honest] = (await reportOf(server, room.id)).rows;
    expect([claimed!.outcome, claimed!.log]).toEqual([honest!.outcome, honest!.log]);
    expect(honest!.outcome!.score).toBeGreaterThan(0);
  });

  it('a player is sent no key, no other token, no hidden name and no place that the host does not show', async () => {
    const others = [await seat(server, room.code, 'Leo'), await seat(server, room.code, 's h i t')];
    await steer(server, room.id, { kind: 'set', placesShown: 0 });
    await mia.sees({ players: 3 });
    await begin();
    for (const other of others)
      granted(await other.ask('moves', aims(other.token, 0, Array(20).fill(7))));
    await mia.sees({ finished: 2, standings: [] });
    const heard = JSON.stringify([mia.views, await mia.ask('game', { ...mia.token, round: 0 })]);
    expect(heard).not.toMatch(/Leo|s h i t|[0-9a-f]{32}|score|"aim":/);

    await steer(server, room.id, { kind: 'set', placesShown: 3 });
    await mia.sees({ standings: [{ name: 'Leo' }, { name: 2 }] });
    await steer(server, room.id, { kind: 'set', namesAreMadeUp: true });
    await mia.sees({ standings: [{ name: 1 }, { name: 2 }] });
  });

  it('a name that is taken is refused until the host lets its owner back in, which ends the old token', async () => {
    await begin();
    granted(await mia.ask('moves', aims(mia.token, 0, [3])));
    const again = connect(server);
    expect(
      await again.ask('join', { code: room.code, name: ' MIA', secret: STRANGER }),
    ).toMatchObject({ reason: { kind: 'name-taken' } });
    await steer(server, room.id, { kind: 'let-back', player: 0 });
    const token = await again.join(room.code.toLowerCase(), 'mia');
    expect(granted(await again.ask('game', { ...token, round: 0 })).moves).toHaveLength(1);
    expect(await tryMessages(server, mia.token)).toEqual(Array(3).fill(NOT_ALLOWED));
  });

  it('malformed, oversized and too frequent messages are refused, and the room plays on', async () => {
    await begin();
    const rogue = connect(server);
    const junk = [
      null,
      7,
      'x',
      [],
      { ...mia.token, round: -1 },
      aims(mia.token, 0, Array(101).fill(1)),
      Buffer.alloc(9),
    ];
    for (const body of junk)
      expect(await rogue.socket.emitWithAck('moves', body)).toMatchObject({
        reason: { kind: 'malformed' },
      });
    expect(await rogue.socket.emitWithAck('constructor', {})).toMatchObject({
      reason: { kind: 'malformed' },
    });
    rogue.socket.emit('join');

    const burst = await Promise.all(
      Array.from({ length: 60 }, () => rogue.ask('enter', mia.token)),
    );
    expect(burst).toContainEqual({ ok: false, reason: { kind: 'too-fast' } });
    for (const flood of [
      (socket = connect(server).socket) =>
        socket.emit('moves', 'x'.repeat(ROOM_LIMITS.messageBytes)),
      (socket = connect(server).socket) =>
        Array.from({ length: 1000 }, () => socket.emit('enter', {}))[0]!,
    ]) {
      await once(flood() as never, 'disconnect');
    }

    const post = (path: string, body: string) =>
      fetch(`${server.address}api/${path}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${server.key}`, 'Content-Type': 'application/json' },
        body,
      }).then(({ status }) => status);
    const commands = `rooms/${room.id}/commands`;
    expect([
      await post(commands, '{'),
      await post(commands, '{"kind":"win"}'),
      await post(commands, JSON.stringify('x'.repeat(3000))),
    ]).toEqual([400, 400, 413]);
    expect(
      await callApi(server, 'POST', 'rooms', { ...PLAN, options: { mode: 'cheat' } }),
    ).toMatchObject({ reason: { kind: 'no-deal' } });

    expect(await mia.ask('moves', aims(mia.token, 0, [1]))).toMatchObject({ value: { count: 1 } });
    expect(server.log()).toBe('');
  });

  it(`a room takes ${ROOM_LIMITS.players} players from one address, and each has their own seed in a game of luck`, async () => {
    granted(
      await callApi(server, 'POST', `rooms/${room.id}/rounds`, {
        ...PLAN,
        options: { mode: 'classic' },
      }),
    );
    for (let count = 1; count < ROOM_LIMITS.players; count += 10) {
      const names = Array.from(
        { length: Math.min(10, ROOM_LIMITS.players - count) },
        (_, index) => `Pupil ${count + index}`,
      );
      await Promise.all(names.map((name) => connect(server).join(room.code, name)));
    }
    await expect(connect(server).join(room.code, 'One more')).rejects.toThrow('room-full');
    await begin();
    const { rows } = await reportOf(server, room.id);
    expect(new Set(rows.map(({ log }) => log.seed)).size).toBe(ROOM_LIMITS.players);
    expect(granted(await mia.ask('game', { ...mia.token, round: 0 })).seed).toBe(rows[0]!.log.seed);
  });

  it("another site's page is refused, and so is a file from this very computer", async () => {
    const statusOf = async (path: string, headers: Record<string, string>, method = 'GET') => {
      const [response] = await once(
        request(server.address + path, { method, headers }).end(),
        'response',
      );
      response.resume();
      return response.statusCode;
    };
    const { origin } = new URL(server.address);
    for (const path of ['api/rooms', 'socket.io/?EIO=4&transport=polling']) {
      const from = (headers: Record<string, string>) =>
        statusOf(path, { Authorization: `Bearer ${server.key}`, ...headers });
      expect(await from({ Origin: origin })).toBe(200);
      expect([
        await from({ Origin: 'http://elsewhere.test' }),
        await from({ Origin: 'null' }),
        await from({ 'Sec-Fetch-Site': 'cross-site' }),
      ]).toEqual([403, 403, 403]);
    }
    await once(
      connect(server, { extraHeaders: { Origin: 'http://elsewhere.test' } }).socket as never,
      'connect_error',
    );
    expect(
      await statusOf('file/x', { 'parlour-handover': '1', 'Content-Length': '0' }, 'PUT'),
    ).toBe(405);
  });
});
