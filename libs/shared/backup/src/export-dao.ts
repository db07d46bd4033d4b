import { inject, Injectable } from '@angular/core';
import { stamped, versionOf, type Records, type StoreName } from '@parlour/shared/formats';
import type { GameResult } from '@parlour/shared/rules';
import { Backlog, Database, Inspector, PreferenceDao, textOf } from '@parlour/shared/storage';
import { BACKUP_MARK } from './backup-file';
import { damageIn, type Contents } from './contents';
import { CSV_HEADER, csvLine } from './csv';

/** How many records are held in memory at a time. */
const BATCH = 1000;

/** Writes stored data out as files. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class ExportDao {
  private readonly database = inject(Database);
  private readonly backlog = inject(Backlog);
  private readonly inspector = inject(Inspector);
  private readonly preferences = inject(PreferenceDao);

  /** Everything as one JSON file, with a line for each record. */
  async backup(contents: Contents): Promise<Blob> {
    await this.backlog.retry();
    const head = {
      format: BACKUP_MARK,
      version: versionOf('backup'),
      exportedAt: new Date().toISOString(),
      preferences: this.preferences.all(),
    };
    const parts: BlobPart[] = [JSON.stringify(head).slice(0, -1)];
    // A game that ends meanwhile moves from saves to scores, and a damaged record to those set
    // aside. In this order neither is missed.
    for (const store of ['saves', 'scores', 'layouts', 'setAside'] as const) {
      const lines = await this.linesOf(store, contents, (record, isFirst) => {
        const plain =
          'value' in record
            ? { ...record, value: JSON.parse(textOf(record.value)) as unknown }
            : record;
        return `${isFirst ? '' : ','}\n${JSON.stringify(stamped(store, plain))}`;
      });
      parts.push(`,\n"${store}":[`, ...lines, '\n]');
    }
    return new Blob([...parts, '}\n'], { type: 'application/json' });
  }

  /** Every result as a table for a spreadsheet. `describe` puts a result's options in words. */
  async scores(contents: Contents, describe: (result: GameResult) => string): Promise<Blob> {
    await this.backlog.retry();
    const lines = await this.linesOf('scores', contents, (result) =>
      csvLine(result, describe(result)),
    );
    return new Blob([CSV_HEADER, ...lines], { type: 'text/csv' });
  }

  /** A line for each sound record of a store, in blobs that the browser may keep on disk. */
  private linesOf<Name extends StoreName>(
    name: Name,
    contents: Contents,
    lineOf: (record: Records[Name], isFirst: boolean) => string,
  ): Promise<Blob[]> {
    return this.database.read(async (connection) => {
      const { store } = connection.transaction<StoreName>(name);
      const blobs: Blob[] = [];
      let count = 0;
      let batch = await store.getAll(null, BATCH);
      while (batch.length > 0) {
        const sound = batch.flatMap((stored) => this.soundOf(name, stored, contents));
        blobs.push(new Blob([sound.map((record) => lineOf(record, count++ === 0)).join('')]));
        const { id } = batch.at(-1) as { id: IDBValidKey };
        batch = await store.getAll(IDBKeyRange.lowerBound(id, true), BATCH);
      }
      const waiting = name === 'setAside' ? (this.inspector.waiting() as Records[Name][]) : [];
      return [...blobs, new Blob(waiting.map((record) => lineOf(record, count++ === 0)))];
    });
  }

  private soundOf<Name extends StoreName>(
    name: Name,
    stored: unknown,
    contents: Contents,
  ): Records[Name][] {
    const record = this.inspector.check(name, stored);
    const reason = record && damageIn(contents, record);
    if (reason) this.inspector.setAside(name, stored, { reason, isNewer: false });
    return record && !reason ? [record] : [];
  }
}
