import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  readRecord,
  stamped,
  type Records,
  type SetAsideRecord,
  type StoreName,
} from '@parlour/shared/formats';
import { Changes } from './changes';
import { Database } from './database';
import { StorageStatus } from './storage-status';

/** What is wrong with a record. */
export interface Fault {
  readonly reason: string;
  /** A record from a newer version is copied aside, and also left for that version to use. */
  readonly isNewer: boolean;
}

/** Checks everything that is read back. What fails is set aside and reported, never deleted. */
@Injectable({ providedIn: 'root' })
export class Inspector {
  private readonly database = inject(Database);
  private readonly status = inject(StorageStatus);
  private readonly seen = new Set<string>();
  private readonly unwritten = new Map<string, SetAsideRecord>();

  constructor() {
    inject(Changes)
      .all$.pipe(takeUntilDestroyed())
      .subscribe(({ kind }) => {
        if (kind === 'erased') this.unwritten.clear();
      });
  }

  /** What this visit has found and could not write to `setAside`, as when storage is full. */
  waiting(): SetAsideRecord[] {
    return [...this.unwritten.values()];
  }

  /** The record in its present format, or null if there is none or it had to be set aside. */
  check<Name extends StoreName>(store: Name, stored: unknown): Records[Name] | null {
    if (stored === undefined) return null;
    const reading = readRecord(store, stored);
    if (reading.ok) return reading.value;
    this.setAside(store, stored, reading);
    return null;
  }

  /** Sets aside a record that passed `check` and then failed the checks of its own game. */
  reject(store: StoreName, id: string, fault: Fault): void {
    void this.database
      .read((connection) => connection.get(store, id))
      .then((stored) => {
        if (stored !== undefined) this.setAside(store, stored, fault);
      })
      .catch(() => undefined);
  }

  /**
   * Moves a record out of its store, or copies a preference or a tab's note, in a transaction of
   * its own. If that fails the record stays where it is, and the reading that found it goes on.
   */
  setAside(
    from: StoreName | 'preferences' | 'notes',
    value: unknown,
    { reason, isNewer }: Fault,
  ): void {
    const text = textOf(value);
    const id = `${from}/${fingerprintOf(text)}`;
    if (this.seen.has(id)) return;
    this.seen.add(id);
    const record: SetAsideRecord = { id, from, reason, foundAt: Date.now(), value };
    const source = from === 'preferences' || from === 'notes' || isNewer ? null : from;

    void this.database
      .write(source ? ['setAside', source] : ['setAside'], async (transaction) => {
        const aside = transaction.objectStore('setAside');
        const isNew = (await aside.getKey(id)) === undefined;
        if (isNew) await aside.put(stamped('setAside', record));
        if (source) {
          // The store gave the record by this key, and something sound may have replaced it since.
          const key = (value as { id: string }).id;
          const store = transaction.objectStore(source);
          if (textOf(await store.get(key)) === text) await store.delete(key);
          this.seen.delete(id);
        }
        return isNew;
      })
      .catch(() => {
        this.unwritten.set(id, record);
        return true;
      })
      .then((isNew) => {
        if (isNew) this.status.reportSetAside();
      });
  }
}

/** JSON where that is possible. A damaged record can hold anything, even itself. */
export function textOf(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch {
    return JSON.stringify(
      Object.entries(value as object).map(([key, part]) => `${key}: ${String(part)}`),
    );
  }
}

/** The length and FNV-1a hash of a text, so that one record found twice is set aside once. */
function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}
