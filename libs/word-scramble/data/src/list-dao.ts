import { inject, Injectable } from '@angular/core';
import { PreferenceDao } from '@parlour/shared/storage';
import {
  labelOf,
  readSharedList,
  writeSharedList,
  type SharedList,
} from '@parlour/word-scramble/model';

const PREFIX = 'word-scramble.list.';

/** A list of a newer version is left alone for that version. A damaged one is copied aside. */
function isKept(value: unknown): value is object {
  const reading = readSharedList(value);
  return reading.ok || reading.isNewer;
}

/** Keeps the player's own word lists. Each is a preference, and so is backed up and deleted with those. */
@Injectable({ providedIn: 'root' })
export class ListDao {
  private readonly preferences = inject(PreferenceDao);

  /** Every list, in the order of their names. In a `computed`, it follows changes in any tab. */
  all(): SharedList[] {
    this.preferences.revision();
    return this.preferences
      .keysUnder(PREFIX)
      .flatMap((key) => this.find(key.slice(PREFIX.length)) ?? [])
      .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  }

  /** The list with the id of a label, if it is kept here. */
  find(id: string): SharedList | null {
    const reading = readSharedList(this.preferences.read(PREFIX + id, isKept));
    return reading.ok ? reading.value : null;
  }

  /** Stores a list in place of any with the same words, and gives its id. */
  keep(list: SharedList): string {
    const { id } = labelOf(list);
    this.preferences.write(PREFIX + id, writeSharedList(list));
    return id;
  }

  /** Forgets a list. Its scores stay. */
  remove(list: SharedList): void {
    this.preferences.remove(PREFIX + labelOf(list).id);
  }
}
