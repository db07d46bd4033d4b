import { inject, Injectable } from '@angular/core';
import { keyOf, layoutSchema, type Layout } from '@parlour/mahjong/model';
import { readAs, stamped } from '@parlour/shared/formats';
import { Database, Inspector } from '@parlour/shared/storage';

/** The player's library of opened layouts. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class LayoutDao {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);

  /** Every stored layout that is sound. A damaged one is set aside. */
  async all(): Promise<Layout[]> {
    const stored = await this.database.read((connection) => connection.getAll('layouts'));
    return stored
      .flatMap((each) => this.inspector.check('layouts', each) ?? [])
      .flatMap(({ id, layout }) => {
        const reading = readAs(layoutSchema, layout);
        if (!reading.ok) this.inspector.reject('layouts', id, reading);
        return reading.ok ? [reading.value] : [];
      });
  }

  /** Stores all of the layouts or none. One that is there already is kept once. */
  async add(layouts: readonly Layout[]): Promise<void> {
    const records = layouts.map((layout) => stamped('layouts', { id: keyOf(layout), layout }));
    await this.database.write(['layouts'], (transaction) =>
      Promise.all(records.map((record) => transaction.objectStore('layouts').put(record))),
    );
  }

  /** Takes the layout with this `keyOf` out of the library. Its scores stay. */
  async remove(key: string): Promise<void> {
    await this.database.write(['layouts'], (transaction) =>
      transaction.objectStore('layouts').delete(key),
    );
  }
}
