import { inject, Injectable } from '@angular/core';
import { keyOf, layoutSchema, type Layout } from '@parlour/mahjong/model';
import { Database } from '@parlour/shared/storage';
import * as v from 'valibot';

/** The player's library of opened layouts. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class LayoutDao {
  private readonly database = inject(Database);

  /** Every stored layout that is sound. A damaged one is passed over, and left where it is. */
  async all(): Promise<Layout[]> {
    const stored = await this.database.use((connection) => connection.getAll('layouts'));
    return stored.filter((value): value is Layout => v.is(layoutSchema, value));
  }

  /** Stores all of the layouts or none. One that is there already is kept once. */
  async add(layouts: readonly Layout[]): Promise<void> {
    await this.database.use((connection) => {
      const { store, done } = connection.transaction('layouts', 'readwrite');
      return Promise.all([...layouts.map((layout) => store.put(layout, keyOf(layout))), done]);
    });
  }

  /** Takes the layout with this `keyOf` out of the library. Its scores stay. */
  async remove(key: string): Promise<void> {
    await this.database.use((connection) => connection.delete('layouts', key));
  }
}
