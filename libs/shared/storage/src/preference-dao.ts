import { inject, Injectable, Injector, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { endEra } from './era';
import { StorageError } from './storage-error';
import { StorageStatus } from './storage-status';

const PREFIX = 'parlour.';

/**
 * Keeps small choices, such as a name or a game's options, in local storage, which answers at
 * once and so never holds up a screen. Where that is blocked or full, they last for the visit.
 */
@Injectable({ providedIn: 'root' })
export class PreferenceDao {
  private readonly injector = inject(Injector);
  private readonly status = inject(StorageStatus);
  private readonly unsaved = new Map<string, string>();
  private readonly changes = signal(0);

  /** Goes up with every change, in this tab or another. */
  readonly revision = this.changes.asReadonly();

  constructor() {
    fromEvent(window, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.noteChange();
      });
  }

  /** The value under a key, or null if there is none. One that does not fit is copied aside. */
  read<Value>(key: string, fits: (value: unknown) => value is Value): Value | null {
    const text = this.textAt(key) ?? 'null';
    try {
      const value: unknown = JSON.parse(text);
      if (value === null || fits(value)) return value;
    } catch {
      // Text that is not JSON does not fit either.
    }
    this.setAside(key, text).catch(() => undefined);
    return null;
  }

  /** Remembers any value that JSON can hold. It never throws. */
  write(key: string, value: unknown): void {
    this.writeText(key, JSON.stringify(value));
  }

  /** Forgets one preference, so that a backup can bring it back. It never throws. */
  remove(key: string): void {
    this.unsaved.delete(key);
    if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
    if (this.unsaved.size === 0) this.status.report('preferences', null);
    this.noteChange();
  }

  /** The keys in use that begin in some way. */
  keysUnder(prefix: string): string[] {
    const keys = new Set([...storedKeys(), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix));
  }

  /** Every preference by its key, as the text that is stored. */
  all(): Record<string, string> {
    return Object.fromEntries(this.keysUnder('').map((key) => [key, this.textAt(key) ?? 'null']));
  }

  /** Takes up, from what `all` gave, the preferences that are not set here. Gives their number. */
  adopt(texts: Readonly<Record<string, string>>): number {
    const missing = Object.entries(texts).filter(([key]) => this.textAt(key) === null);
    for (const [key, text] of missing) this.writeText(key, text);
    return missing.length;
  }

  /** Forgets every preference, and leaves alone what other apps on the same site have stored. */
  erase(): void {
    this.unsaved.clear();
    endEra();
    for (const key of storedKeys()) localStorage.removeItem(PREFIX + key);
    this.noteChange();
  }

  /** The first screen reads preferences, and should not wait for the code of the database. */
  private async setAside(key: string, text: string): Promise<void> {
    const { Inspector } = await import('./inspector');
    const fault = { reason: `"${key}" is not valid.`, isNewer: false };
    this.injector.get(Inspector).setAside('preferences', { key, text }, fault);
  }

  private textAt(key: string): string | null {
    try {
      return this.unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  private writeText(key: string, text: string): void {
    try {
      localStorage.setItem(PREFIX + key, text);
      this.unsaved.delete(key);
      if (this.unsaved.size === 0) this.status.report('preferences', null);
    } catch (cause) {
      this.unsaved.set(key, text);
      this.status.report('preferences', new StorageError(cause));
    }
    this.noteChange();
  }

  private noteChange(): void {
    this.changes.update((count) => count + 1);
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
