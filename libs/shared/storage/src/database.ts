import { inject, Injectable } from '@angular/core';
import type { StoreName } from '@parlour/shared/formats';
import { deleteDB } from 'idb';
import { connect, DATABASE_NAME, type Connection, type Transaction } from './connection';
import { patiently } from './patience';
import { StorageError } from './storage-error';
import { StorageStatus } from './storage-status';

/** The one IndexedDB database, which is opened when it is first needed. Only DAOs use it. */
@Injectable({ providedIn: 'root' })
export class Database {
  private readonly status = inject(StorageStatus);
  private connection: Promise<Connection> | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();

  /**
   * Reads from the database, after the writes already asked for. The work must be safe to repeat:
   * phones drop connections in the background, so a failure is tried once more on a new one.
   * @throws StorageError
   */
  async read<Value>(work: (connection: Connection) => Promise<Value>): Promise<Value> {
    await this.lastWrite;
    const attempt = async (): Promise<Value> => work(await (this.connection ??= this.open()));
    try {
      return await attempt().catch(() => {
        this.close();
        return attempt();
      });
    } catch (cause) {
      const error = new StorageError(cause);
      this.status.report('games', error);
      throw error;
    }
  }

  /**
   * Does some work in one transaction, all of it or none, and answers once that is committed.
   * Writes keep the order in which they were asked for, even if one is tried again.
   * @throws StorageError
   */
  write<Value>(
    stores: StoreName[],
    work: (transaction: Transaction) => Promise<Value>,
  ): Promise<Value> {
    const written = this.read((connection) =>
      commit(connection.transaction(stores, 'readwrite'), work),
    );
    this.lastWrite = written.catch(() => undefined);
    return written;
  }

  /**
   * Deletes the whole database, whichever version of the app made it.
   * @throws StorageError
   */
  async erase(): Promise<void> {
    try {
      await patiently(this.lastWrite);
      this.close();
      await patiently(deleteDB(DATABASE_NAME));
    } catch (cause) {
      throw new StorageError(cause);
    }
  }

  private open(): Promise<Connection> {
    // An open connection would hold up a newer version of the app in another tab.
    return connect(() => {
      this.close();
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

async function commit<Value>(
  transaction: Transaction,
  work: (transaction: Transaction) => Promise<Value>,
): Promise<Value> {
  const done = transaction.done;
  done.catch(() => undefined);
  try {
    const value = await work(transaction);
    await done;
    return value;
  } catch (error) {
    // The transaction's own error tells a full disk from the aborted requests that follow from it.
    if (transaction.error) throw transaction.error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}
