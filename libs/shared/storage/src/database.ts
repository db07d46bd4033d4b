import { Injectable } from '@angular/core';
import type { GameResult } from '@parlour/shared/rules';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { StorageError } from './storage-error';

/** Everything that Parlour keeps in IndexedDB. */
export interface Stores extends DBSchema {
  scores: { key: string; value: GameResult; indexes: { byRank: IDBValidKey[] } };
  /** The player's own Mahjong layouts, by shape. */
  layouts: { key: string; value: unknown };
}

/** An open connection, typed by its stores. */
export type Connection = IDBPDatabase<Stores>;

/** The one IndexedDB database, which is opened when it is first needed. Only DAOs use it. */
@Injectable({ providedIn: 'root' })
export class Database {
  private connection: Promise<Connection> | null = null;

  /**
   * Runs some work on the database. The work must be safe to repeat: phones drop connections in
   * the background, so a failure is tried once more on a new one.
   * @throws StorageError
   */
  async use<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    const attempt = async (): Promise<Value> => work(await (this.connection ??= this.open()));
    try {
      return await attempt().catch(() => {
        this.close();
        return attempt();
      });
    } catch (cause) {
      throw new StorageError(cause);
    }
  }

  private open(): Promise<Connection> {
    return openDB<Stores>('parlour', 1, {
      upgrade(connection) {
        connection
          .createObjectStore('scores', { keyPath: 'id' })
          .createIndex('byRank', [
            'record.game',
            'seeding',
            'category',
            'outcome.rank',
            'finishedAt',
          ]);
        connection.createObjectStore('layouts');
      },
      // An open connection would hold up a newer version of the app in another tab.
      blocking: () => {
        this.close();
      },
    });
  }

  private close(): void {
    this.connection
      ?.then((connection) => {
        connection.close();
      })
      .catch(() => undefined);
    this.connection = null;
  }
}
