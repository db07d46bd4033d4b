import {
  Kysely,
  PostgresDialect,
  sql,
  SqliteDialect,
  type Dialect,
  type DialectAdapter,
} from 'kysely';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { codeOf, Failure } from '../../failure';
import { migrate } from './migrations';
import type { Queries, Tables } from './tables';

/** How long a database that has gone away is waited for, and the pause between tries, in milliseconds. */
const [PATIENCE, PAUSE] = [30_000, 250];

/** The codes, or else the messages, of errors that come of an outage or a clash, and not of the query. */
const PASSING =
  /^(?:ECONN|EPIPE|ETIMEDOUT|E(?:HOST|NET)UNREACH|EAI_AGAIN|08|57P0|53300|40001|40P01|SQLITE_BUSY)|Connection terminated|not queryable|timeout/;

/** SQLite can change its tables within a transaction, though Kysely does not expect it to. */
class EmbeddedDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return Object.defineProperty(super.createAdapter(), 'supportsTransactionalDdl', {
      value: true,
    });
  }
}

/** Where rooms are kept: on the PostgreSQL server at `url`, or else in a file in `folder`. */
export interface Whereabouts {
  readonly url?: string;
  readonly folder: string;
}

/** The one truth about every room. Each method waits for a database that has gone away. */
export class Database {
  private isClosing = false;

  constructor(
    private readonly db: Queries,
    /** Whether it is PostgreSQL, which other servers may be using too. */
    readonly isShared: boolean,
  ) {}

  /** Does some work that can safely be done twice. */
  async run<Result>(work: (db: Queries) => Promise<Result>, patience = PATIENCE): Promise<Result> {
    const deadline = performance.now() + patience;
    for (;;) {
      try {
        return await work(this.db);
      } catch (error) {
        const isPassing = PASSING.test(codeOf(error) ?? String(error));
        if (!isPassing || this.isClosing || performance.now() >= deadline) throw error;
        await sleep(PAUSE);
      }
    }
  }

  /** The same in a transaction, which is on the disk before this resolves. */
  transact<Result>(work: (transaction: Queries) => Promise<Result>): Promise<Result> {
    return this.run((db) => db.transaction().execute(work));
  }

  /** Empties SQLite's journal, which would otherwise hold what has been deleted for a while. */
  async forgetDeleted(): Promise<void> {
    if (!this.isShared) await sql`pragma wal_checkpoint(truncate)`.execute(this.db);
  }

  /** Writes a sound copy of the embedded database into an empty file. */
  async copyTo(file: string): Promise<void> {
    await sql`vacuum into ${file}`.execute(this.db);
  }

  /** Stops waiting for a database that is away. */
  giveUpWaiting(): void {
    this.isClosing = true;
  }

  /** Lets go of every connection. */
  close(): Promise<void> {
    return this.db.destroy();
  }
}

/** Opens the database, and makes or migrates its tables. */
export async function openDatabase(
  { url, folder }: Whereabouts,
  patience = PATIENCE,
): Promise<Database> {
  let database: Database | undefined;
  try {
    const dialect = url ? new PostgresDialect({ pool: poolFor(url) }) : await fileIn(folder);
    database = new Database(new Kysely<Tables>({ dialect }), Boolean(url));
    await database.run((db) => migrate(db, Boolean(url)), patience);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof Failure) throw error;
    const cause = (error instanceof Error && error.message) || (codeOf(error) ?? String(error));
    throw new Failure(
      `The database ${url ? 'at that URL' : `in ${folder}`} cannot be opened: ${cause}`,
    );
  }
}

/** Connections to PostgreSQL. One that is lost fails its query, and does not end the process. */
export function poolFor(connectionString: string): pg.Pool {
  const timeouts = {
    connectionTimeoutMillis: 5000,
    query_timeout: 20_000,
    idle_in_transaction_session_timeout: 20_000,
  };
  const ignore = (): void => undefined;
  return new pg.Pool({ connectionString, keepAlive: true, ...timeouts })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

async function fileIn(folder: string): Promise<Dialect> {
  // It is native, and PostgreSQL has no need of it.
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, 'rooms.db'));
  database.exec(`
    pragma busy_timeout = 2000;
    pragma journal_mode = wal;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma secure_delete = on;
  `);
  return new EmbeddedDialect({ database });
}
