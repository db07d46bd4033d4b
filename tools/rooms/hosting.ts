// Runs the built `parlour host`, and speaks to it as a host's browser does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Plan, Reply, RoomSummary } from '@parlour/rooms/model';
import { ROOT } from '../setup/programs';

/** The built command. */
export const PARLOUR = join(ROOT, 'dist', 'apps', 'cli', 'parlour.mjs');

/** A server that is running. */
export interface RoomServer {
  /** It ends with a slash. */
  readonly address: string;
  readonly key: string;
  readonly pid: number;
  /** All that it has written to stderr. */
  readonly log: () => string;
  /** Ends it, and gives its exit code. */
  readonly stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** Starts one on the loopback address, with flags that say where its rooms are kept. */
export async function startRoomServer(
  flags: readonly string[],
  port = '0',
  program = PARLOUR,
): Promise<RoomServer> {
  const args = [program, 'host', '--no-open', '--host', '127.0.0.1', '--port', port, ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += String(chunk)));
  const [printed] = (await Promise.race([once(child.stdout, 'data'), ended])) as unknown[];
  const [, address, key = ''] =
    /^Host at (\S+)#\/host(?:\?key=(\w+))?$/m.exec(String(printed)) ?? [];
  if (!address) throw new Error(log);
  return {
    address,
    key,
    pid: child.pid ?? 0,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await ended;
      return child.exitCode;
    },
  };
}

/** Calls a route under `api/` with a key. */
export async function callApi<Value>(
  { address, key }: Pick<RoomServer, 'address' | 'key'>,
  method: string,
  path: string,
  body?: unknown,
): Promise<Reply<Value>> {
  const headers = {
    Authorization: `Bearer ${key}`,
    ...(body !== undefined && { 'Content-Type': 'application/json' }),
  };
  const response = await fetch(`${address}api/${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  return (await response.json()) as Reply<Value>;
}

/** The value of a reply that must have been accepted. */
export function granted<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new Error(`The server refused: ${reply.reason.kind}`);
  return reply.value;
}

/** Opens a room. */
export async function openRoomOn(
  server: Pick<RoomServer, 'address' | 'key'>,
  plan: Omit<Plan, 'about'>,
): Promise<{ id: string; code: string }> {
  const { id } = granted(
    await callApi<{ id: string }>(server, 'POST', 'rooms', { about: '', ...plan }),
  );
  const rooms = granted(await callApi<RoomSummary[]>(server, 'GET', 'rooms'));
  return { id, code: rooms.find((room) => room.id === id)?.code ?? '' };
}
