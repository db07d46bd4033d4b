import { inject, Injectable } from '@angular/core';
import { stamped, type Records, type StoreName } from '@parlour/shared/formats';
import { continues } from '@parlour/shared/rules';
import {
  askToPersist,
  Changes,
  compareWithStored,
  Database,
  Inspector,
  PreferenceDao,
  type Transaction,
} from '@parlour/shared/storage';
import type { Backup } from './backup-file';

/** How many records are written between two reports of progress. */
const BATCH = 250;

/** Scores come first, so that the save of a game that has ended is known to be old. */
const STORES: StoreName[] = ['scores', 'saves', 'layouts', 'setAside'];

/** How many of each kind of thing an import has added, or brought further. */
export type Added = Record<StoreName | 'preferences', number>;

/** Merges backups into storage. Where the two differ, what is here already is kept. */
@Injectable({ providedIn: 'root' })
export class ImportDao {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);
  private readonly preferences = inject(PreferenceDao);
  private readonly changes = inject(Changes);

  /**
   * Adds all that is new in a backup or, in a failure, none of it. Progress runs from 0 to 1.
   * @throws StorageError
   */
  async merge(backup: Backup, onProgress: (share: number) => void): Promise<Added> {
    const total = STORES.reduce((sum, store) => sum + backup[store].length, 0);
    const added = await this.database.write(STORES, async (transaction) => {
      const counts = { scores: 0, saves: 0, layouts: 0, setAside: 0 };
      let done = 0;
      for (const store of STORES) {
        for (let start = 0; start < backup[store].length; start += BATCH) {
          const batch = backup[store].slice(start, start + BATCH);
          const written = await Promise.all(
            batch.map((each) => this.add(transaction, store, each)),
          );
          counts[store] += written.filter(Boolean).length;
          done += batch.length;
          onProgress(done / total);
        }
      }
      return counts;
    });

    const preferences = this.preferences.adopt(backup.preferences);
    if (added.scores > 0) askToPersist();
    this.changes.announce({ kind: 'imported' });
    return { ...added, preferences };
  }

  private async add(
    transaction: Transaction,
    store: StoreName,
    record: Records[StoreName],
  ): Promise<boolean> {
    if (!(await this.isNew(transaction, store, record))) return false;
    await Promise.all([
      transaction.objectStore(store).put(stamped(store, record)),
      store === 'scores' && transaction.objectStore('saves').delete(record.id),
    ]);
    return true;
  }

  private async isNew(
    transaction: Transaction,
    store: StoreName,
    record: Records[StoreName],
  ): Promise<boolean> {
    if (!('record' in record)) {
      return (await transaction.objectStore(store).getKey(record.id)) === undefined;
    }
    if ((await compareWithStored(transaction, this.inspector, record)).is !== 'latest')
      return false;
    if (store === 'scores') return true;
    const here = this.inspector.check(
      'saves',
      await transaction.objectStore('saves').get(record.id),
    );
    return !here || !continues(here.record, record.record);
  }
}
