import { spawnSync } from 'node:child_process';
import type { Command, HostView, PlayerView, Report, Token } from '@parlour/rooms/model';
import {
  callApi,
  Client,
  granted,
  PARLOUR,
  startPostgres,
  startRoomServer,
  type Postgres,
  type RoomServer,
} from '@parlour/tools';
import { afterTest, eventually, scratchFolder } from '../support';

export const AIM = { game: 'penny-pitch', options: { mode: 'aim' } };

/** A PostgreSQL server for the suite that calls this. */
export function usePostgres(): () => Postgres {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  }, 600_000);
  afterAll(() => postgres?.remove());
  return () => postgres;
}

/** For each kind of database, what gives the flags of an empty one. */
export function bothDatabases(postgres: () => Postgres): [string, () => string[]][] {
  return [
    ['the embedded database', () => ['--data', scratchFolder()]],
    ['PostgreSQL', () => ['--database', postgres().newDatabase()]],
  ];
}

/** Runs `parlour host` until the test ends. Given an earlier server, it takes that one's port. */
export async function serve(flags: string[], earlier?: RoomServer) {
  const server = await startRoomServer(flags, earlier && new URL(earlier.address).port);
  afterTest(async () => void (await server.stop('SIGKILL')));
  return server;
}

/** Runs another command to its end. */
export function parlour(...args: string[]) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [PARLOUR, ...args], {
    encoding: 'utf8',
    timeout: 60_000,
  });
  return { out: stdout, errors: stderr, code: status };
}

/** A socket that notes all that it is sent, and is closed when the test ends. */
export function connect(
  server: Pick<RoomServer, 'address'>,
  options?: ConstructorParameters<typeof Client>[1],
) {
  const client = new Client(server.address, options);
  const views: (HostView & PlayerView)[] = [];
  client.socket.on('view', (view) => views.push(view));
  afterTest(() => void client.socket.disconnect());
  return Object.assign(client, {
    views,
    sees: (view: object | null) =>
      eventually(async () =>
        view ? expect(views.at(-1)).toMatchObject(view) : expect(views.at(-1)).toBeNull(),
      ),
  });
}

/** Somebody who has joined a room and is being sent its views. */
export async function seat(server: RoomServer, code: string, name: string) {
  const client = connect(server);
  const token = await client.join(code, name);
  granted(await client.ask('enter', token));
  return Object.assign(client, { token });
}

/** A message of Aim's moves, all at the start of play time. */
export function aims(token: Token, from: number, squares: unknown[], changes: object = {}) {
  const moves = squares.map((aim) => ({ at: 0, madeAt: 0, move: { aim } }));
  return { ...token, round: 0, from, moves, elapsed: 0, elapsedAt: 0, isLast: false, ...changes };
}

export async function steer(server: RoomServer, room: string, command: Command) {
  granted(await callApi(server, 'POST', `rooms/${room}/commands`, command));
}

export async function reportOf(server: RoomServer, room: string) {
  return granted(await callApi<Report>(server, 'GET', `rooms/${room}/report`));
}
