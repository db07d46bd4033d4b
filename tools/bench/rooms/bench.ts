import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Token } from '@parlour/rooms/model';
import { labelOf, type ListEntry } from '@parlour/word-scramble/model';
import { Client } from '../../rooms/client';
import {
  callApi,
  granted,
  openRoomOn,
  startRoomServer,
  type RoomServer,
} from '../../rooms/hosting';
import { outputOf } from '../../setup/programs';
import { percentile } from '../statistics';

const ROOM_SIZE = 30;
/** In seconds: how long the players move before they are timed, and how long they are timed for. */
const [WARM_UP, TIMED] = [5, 40];
/** The 95th percentile must be within so many times the echo's or milliseconds, in so many megabytes. */
const LIMITS = { ratio: 5, milliseconds: 100, megabytes: 400 };

const entries = ['believe', 'receive', 'ceiling', 'achieve'].map((word): ListEntry => [word]);
const list = labelOf({ name: 'Bench', words: entries });
const PLAN = {
  game: 'word-scramble',
  options: { mode: 'untimed', list },
  content: { list, entries, blocked: [] },
};

interface Player {
  readonly client: Client;
  readonly token: Token;
}

/** Times the acknowledgements of `parlour host` beside an echo's, and says whether they are within the limits. */
export async function benchRooms(): Promise<boolean> {
  console.log(
    `Rooms of ${ROOM_SIZE} on the embedded database, each player moving once a second for ${TIMED} s`,
  );
  let isWithin = true;
  for (const count of [100, 1000]) {
    const [echo, { times, megabytes }] = [await timeEcho(count), await timeServer(count)];
    const [own, bare] = [percentile(times, 95), percentile(echo, 95)];
    const isMet =
      (own <= LIMITS.ratio * bare || own < LIMITS.milliseconds) && megabytes < LIMITS.megabytes;
    isWithin &&= isMet;
    console.log(
      `${count} players: median ${percentile(times, 50).toFixed(1)} ms, 95th percentile ${own.toFixed(1)} ms ` +
        `(${(own / bare).toFixed(1)} times the echo's ${bare.toFixed(1)} ms), at most ${megabytes.toFixed(0)} MB: ` +
        (isMet ? 'within the limits' : 'OVER a limit'),
    );
  }
  return isWithin;
}

async function timeEcho(count: number): Promise<number[]> {
  const echo = spawn(process.execPath, ['--import', 'tsx', join(__dirname, 'echo.ts')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const address = String(await once(echo.stdout, 'data')).trim();
    const token = { room: '0'.repeat(32), secret: '0'.repeat(32) };
    return await timeMoves(
      Array.from({ length: count }, () => ({ client: new Client(address), token })),
    );
  } finally {
    echo.kill();
  }
}

async function timeServer(count: number): Promise<{ times: number[]; megabytes: number }> {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const server = await startRoomServer(['--data', folder]);
  let megabytes = 0;
  const weigh = async (): Promise<void> => {
    megabytes = Math.max(
      megabytes,
      Number(await outputOf('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024,
    );
  };
  const weighing = setInterval(() => void weigh(), 2000);
  const players: Player[] = [];
  try {
    while (players.length < count) {
      players.push(...(await fillRoom(server, Math.min(ROOM_SIZE, count - players.length))));
      // One teacher opens every room, and a teacher's requests have a rate limit.
      await sleep(200);
    }
    return { times: await timeMoves(players), megabytes };
  } finally {
    clearInterval(weighing);
    for (const { client } of players) client.socket.disconnect();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function fillRoom(server: RoomServer, size: number): Promise<Player[]> {
  const { id, code } = await openRoomOn(server, PLAN);
  const players: Player[] = [];
  while (players.length < size) {
    const client = new Client(server.address);
    const token = await client.join(code, `Player ${players.length}`);
    granted(await client.ask('enter', token));
    players.push({ client, token });
  }
  granted(await callApi(server, 'POST', `rooms/${id}/commands`, { kind: 'begin', round: 0 }));
  return players;
}

/** Each move is a misspelling, which the server judges and stores. One that is sent late is timed from when it was due. */
async function timeMoves(players: readonly Player[]): Promise<number[]> {
  const [times, start]: [number[], number] = [[], performance.now() + 2000];
  await Promise.all(
    players.map(async ({ client, token }, place) => {
      for (let from = 0; from < WARM_UP + TIMED; from++) {
        const due = start + 1000 * (from + place / players.length);
        await sleep(Math.max(0, due - performance.now()));
        const [at, madeAt] = [1000 * from, Date.now()];
        const moves = [{ at, madeAt, move: { kind: 'answer', text: 'beleive' } }];
        granted(
          await client.ask('moves', {
            ...token,
            round: 0,
            from,
            moves,
            elapsed: at,
            elapsedAt: madeAt,
            isLast: false,
          }),
        );
        if (from >= WARM_UP) times.push(performance.now() - due);
      }
    }),
  );
  for (const { client } of players) client.socket.disconnect();
  return times;
}
