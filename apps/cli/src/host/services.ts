import { codeOf } from '../failure';
import { Commits } from './commits';
import type { Database } from './database/database';
import { RoomStore } from './room-store';
import { Teachers } from './teachers';

/** What the players' sockets and the hosts' routes both work with. */
export interface Services {
  readonly database: Database;
  readonly rooms: RoomStore;
  readonly teachers: Teachers;
  readonly commits: Commits;
  /** Logs the kind of an error, and never its message, which may quote a name. */
  readonly onError: (error: unknown) => void;
}

/** Builds them on a database. An error that goes on is logged once a minute. */
export function servicesOn(database: Database, log: (line: string) => void): Services {
  const rooms = new RoomStore(database);
  let last = { kind: '', at: 0 };
  function onError(error: unknown): void {
    const kind = codeOf(error) ?? (error instanceof Error ? error.name : 'unknown');
    if (kind === last.kind && Date.now() - last.at < 60_000) return;
    last = { kind, at: Date.now() };
    log(`A request could not be served (${kind}). Is the database running, with room on its disk?`);
  }
  return {
    database,
    rooms,
    teachers: new Teachers(database),
    commits: new Commits(database, rooms),
    onError,
  };
}
