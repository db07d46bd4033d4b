import { inject, Injectable } from '@angular/core';
import { stamped, type Records } from '@parlour/shared/formats';
import { Changes } from '@parlour/shared/preferences';
import { Backlog } from './backlog';
import type { Connection } from './connection';
import { Database } from './database';
import { Inspector } from './inspector';

/** The stores whose records are put and removed whole. */
export type KeptStore = 'players' | 'layouts' | 'lists' | 'drafts';

/**
 * Keeps the players, and their layouts, word lists and drafts. Reading never throws, and where the
 * database fails it gives what this visit has tried to write.
 */
@Injectable({ providedIn: 'root' })
export class KeptDao {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);
  private readonly backlog = inject(Backlog);
  private readonly changes = inject(Changes);

  /** Every id in a store, without reading a record. */
  async keys(store: KeptStore): Promise<string[]> {
    const stored = await this.read((connection) => connection.getAllKeys(store));
    const edits = this.backlog.editsOf(store);
    return [...new Set([...stored, ...edits.keys()])].filter(
      (id) => typeof id === 'string' && edits.get(id) !== null,
    );
  }

  /** The sound records among those with these ids, in their order. */
  async get<Name extends KeptStore>(store: Name, ids: readonly string[]): Promise<Records[Name][]> {
    const stored = await this.read((connection) => {
      const records = connection.transaction<KeptStore>(store).store;
      return Promise.all(ids.map((id) => records.get(id)));
    });
    const byId = new Map(this.soundOf(store, stored).map((record) => [record.id, record]));
    return ids.flatMap((id) => byId.get(id) ?? []);
  }

  /** Every sound record of a store. A damaged one is set aside. */
  async all<Name extends KeptStore>(store: Name): Promise<Records[Name][]> {
    return this.soundOf(store, await this.read((open) => open.getAll<KeptStore>(store)));
  }

  /**
   * Stores records in one transaction, each in place of any with its id.
   * @throws StorageError, and then tries again once another write has worked.
   */
  put<Name extends KeptStore>(store: Name, records: readonly Records[Name][]): Promise<void> {
    return this.edit(
      store,
      records.map((record) => ({ id: record.id, record })),
    );
  }

  /**
   * Deletes any records with these ids, in one transaction.
   * @throws StorageError, as `put` does.
   */
  remove(store: KeptStore, ...ids: string[]): Promise<void> {
    return this.edit(
      store,
      ids.map((id) => ({ id, record: null })),
    );
  }

  private async edit(store: KeptStore, edits: readonly KeptEdit[]): Promise<void> {
    const together = this.write(store, edits);
    const attempts = edits.map((edit) =>
      this.backlog.attempt(
        `${store} ${edit.id}`,
        [{ store, ...edit }],
        () => this.write(store, [edit]),
        together,
      ),
    );
    try {
      await Promise.all([together, ...attempts]);
    } finally {
      this.changes.announce({ kind: 'kept' });
    }
    await this.backlog.catchUp();
  }

  private write(name: KeptStore, edits: readonly KeptEdit[]): Promise<unknown> {
    return this.database.write(
      [name],
      (transaction) => {
        const store = transaction.objectStore(name);
        return Promise.all(
          edits.map(async ({ id, record }) =>
            record ? store.put(stamped(name, record)) : store.delete(id),
          ),
        );
      },
      JSON.stringify([name, ...edits.map(({ id }) => id)]),
    );
  }

  private read<Item>(work: (connection: Connection) => Promise<Item[]>): Promise<Item[]> {
    return this.database.readInTime(work).catch(() => []);
  }

  private soundOf<Name extends KeptStore>(store: Name, stored: unknown[]): Records[Name][] {
    const sound = stored.flatMap((each) => this.inspector.check(store, each) ?? []);
    return this.backlog.over(store, sound);
  }
}

interface KeptEdit {
  readonly id: string;
  readonly record: Records[KeptStore] | null;
}
