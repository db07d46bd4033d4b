import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installSystemPackages, isRoot } from './system-packages';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root, so root runs it as "nobody". */
const NOBODY = 65_534;

/** A PostgreSQL server of a test's own, on the loopback address. */
export interface Postgres {
  /** Makes an empty database, and gives its URL. */
  newDatabase(): string;
  /** Stops at once, as in a crash. */
  stop(): void;
  /** Starts again, with the same files and port. */
  start(): void;
  /** Stops, and deletes its files. */
  remove(): void;
}

/** Starts one, and first installs PostgreSQL if need be. */
export async function startPostgres(): Promise<Postgres> {
  if (!findPrograms())
    await installSystemPackages('postgresql', "The rooms' tests need PostgreSQL.");
  const programs = findPrograms();
  if (!programs) throw new Error("PostgreSQL's initdb is not on the PATH.");

  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  const user = isRoot() ? { uid: NOBODY, gid: NOBODY } : {};
  if (isRoot()) chownSync(folder, NOBODY, NOBODY);
  const [data, port] = [join(folder, 'data'), String(await freePort())];

  function run(program: string, ...args: string[]): boolean {
    return (
      spawnSync(join(programs ?? '', program), args, { ...user, cwd: folder, stdio: 'ignore' })
        .status === 0
    );
  }
  function must(program: string, ...args: string[]): void {
    if (!run(program, ...args))
      throw new Error(`PostgreSQL's ${program} failed. Its log is in ${folder}.`);
  }
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = (): void => {
    must('pg_ctl', '-D', data, '-l', join(folder, 'log'), '-o', options, '-w', 'start');
  };
  const stop = (): void => void run('pg_ctl', '-D', data, '-m', 'immediate', '-w', 'stop');

  must(
    'initdb',
    '-D',
    data,
    '-U',
    'parlour',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C',
    '--no-sync',
  );
  start();
  let databases = 0;
  return {
    start,
    stop,
    newDatabase() {
      const name = `rooms${++databases}`;
      must('createdb', '-h', '127.0.0.1', '-p', port, '-U', 'parlour', name);
      return `postgres://parlour@127.0.0.1:${port}/${name}`;
    },
    remove() {
      stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
    ...(process.env['PATH']?.split(delimiter) ?? []),
  ];
  return folders.find((folder) =>
    ['initdb', 'initdb.exe'].some((name) => existsSync(join(folder, name))),
  );
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
