// Add a step at the end, and never edit one that has been released. Each runs on both databases.
import { Migrator, sql, type Migration } from 'kysely';
import { Failure } from '../../failure';
import { hashOf, newSecret } from '../secrets';
import type { Queries } from './tables';

/** The teacher whose key is made at the first start. */
export const FIRST_TEACHER = 'host';

function stepsFor(isShared: boolean): Record<string, Migration> {
  return {
    '1-rooms': {
      async up(db: Queries): Promise<void> {
        const statements = [
          sql`create table teachers (name text primary key, key_hash text unique, printed_key text)`,
          sql`create table rooms (
            id text primary key, teacher text not null references teachers (name),
            code text not null unique, version integer not null, room text not null)`,
          sql`create index rooms_by_teacher on rooms (teacher)`,
          sql`create table deals (
            room_id text not null references rooms (id) on delete cascade, round integer not null,
            plan text not null, deal text not null, primary key (room_id, round))`,
          sql`create table games (
            id text primary key, room_id text not null references rooms (id) on delete cascade,
            round integer not null, player integer not null, count integer not null,
            elapsed double precision not null, outcome text, so_far text,
            is_closed integer not null)`,
          sql`create index games_by_round on games (room_id, round)`,
          sql`create table moves (
            game_id text not null references games (id) on delete cascade, position integer not null,
            at double precision not null, move text not null, primary key (game_id, position))`,
        ];
        // Socket.IO's adapter expects this table, though no message of ours is long enough to use it.
        const attachments = sql`create table socket_io_attachments (
          id bigserial unique, created_at timestamptz default now(), payload bytea)`;
        const key = newSecret();
        for (const statement of isShared ? [...statements, attachments] : statements) {
          await statement.execute(db);
        }
        const first = { name: FIRST_TEACHER, key_hash: hashOf(key), printed_key: key };
        await db.insertInto('teachers').values(first).execute();
      },
    },
  };
}

/** Brings a database up to date, all at once or not at all. One from a newer version is left alone. */
export async function migrate(db: Queries, isShared: boolean): Promise<void> {
  const provider = {
    getMigrations: (): Promise<Record<string, Migration>> => Promise.resolve(stepsFor(isShared)),
  };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!(error instanceof Error)) return;
  if (!error.message.startsWith('corrupted migrations')) throw error;
  throw new Failure(
    'The database is from a newer version of Parlour, and has been left as it is. Update Parlour to use it.',
  );
}
