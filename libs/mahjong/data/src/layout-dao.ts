import { inject, Injectable } from '@angular/core';
import { keyOf, layoutSchema, type Layout } from '@parlour/mahjong/model';
import { readAs } from '@parlour/shared/formats';
import { Inspector, KeptDao } from '@parlour/shared/storage';

/** The player's library of opened layouts. It can be too large to read whole, so nothing does. */
@Injectable({ providedIn: 'root' })
export class LayoutDao {
  private readonly kept = inject(KeptDao);
  private readonly inspector = inject(Inspector);

  /** The `keyOf` every layout, without reading one. */
  keys(): Promise<string[]> {
    return this.kept.keys('layouts');
  }

  /** The sound layouts among those with these keys. A damaged one is set aside. */
  async get(keys: readonly string[]): Promise<Map<string, Layout>> {
    const layouts = new Map<string, Layout>();
    if (keys.length === 0) return layouts;
    for (const { id, layout } of await this.kept.get('layouts', keys)) {
      const reading = readAs(layoutSchema, layout);
      if (reading.ok) layouts.set(id, reading.value);
      else this.inspector.reject('layouts', id, reading.reason);
    }
    return layouts;
  }

  /**
   * Stores layouts. Each is filed under its shape and name, so none can replace a different one.
   * @throws StorageError, and then they last for the visit and are in any backup.
   */
  add(layouts: readonly Layout[]): Promise<void> {
    return this.kept.put(
      'layouts',
      layouts.map((layout) => ({ id: keyOf(layout), layout })),
    );
  }

  /**
   * Takes the layouts with these keys out of the library. Their scores stay.
   * @throws StorageError
   */
  remove(keys: readonly string[]): Promise<void> {
    return this.kept.remove('layouts', ...keys);
  }
}
