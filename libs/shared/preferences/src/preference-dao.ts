import { inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, ReplaySubject } from 'rxjs';
import { endEra } from './era';
import { StorageError } from './storage-error';
import { StorageStatus } from './storage-status';

/** How the key of every preference begins in local storage. */
export const PREFIX = 'parlour.';

/** Marks the key of what no backup may hold, such as a host's key to their rooms. */
const SECRET = /(?:^|\.)secret\./;

/** How many invalid preferences are remembered for a listener that comes after the first reads. */
const MOST_INVALID = 20;

/** What came of taking up another browser's preferences, by their keys. */
export interface Adoption {
  readonly taken: readonly string[];
  /** Those that are set another way here, and have stayed so. */
  readonly kept: readonly string[];
}

/**
 * Keeps small choices, such as a theme or a game's options, in local storage, which answers at
 * once and so never holds up a screen. Where that is blocked or full, they last for the visit.
 */
@Injectable({ providedIn: 'root' })
export class PreferenceDao {
  private readonly status = inject(StorageStatus);
  private readonly unsaved = new Map<string, string>();
  private readonly changes = signal(0);

  /** Each text that was read and did not fit, so that it can be copied aside. */
  readonly invalid$ = new ReplaySubject<{ key: string; text: string }>(MOST_INVALID);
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
    if (!SECRET.test(key)) this.invalid$.next({ key, text });
    return null;
  }

  /** Whether anything is under a key, even null. */
  has(key: string): boolean {
    return this.textAt(key) !== null;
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

  /** Every preference by its key, as the text that is stored. Secrets stay in this browser. */
  all(): Record<string, string> {
    const keys = this.keysUnder('').filter((key) => !SECRET.test(key));
    return Object.fromEntries(keys.map((key) => [key, this.textAt(key) ?? 'null']));
  }

  /** Takes up, from what `all` gave, the preferences that are not set here. */
  adopt(texts: Readonly<Record<string, string>>): Adoption {
    const differing = Object.entries(texts).filter(([key, text]) => this.textAt(key) !== text);
    const kept = differing.map(([key]) => key).filter((key) => this.textAt(key) !== null);
    const missing = differing.filter(([key]) => !kept.includes(key));
    for (const [key, text] of missing) this.writeText(key, text);
    return { taken: missing.map(([key]) => key), kept };
  }

  /** Forgets every preference, and leaves alone what other apps on the same site have stored. */
  erase(): void {
    this.unsaved.clear();
    endEra();
    for (const key of storedKeys()) localStorage.removeItem(PREFIX + key);
    this.noteChange();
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

/** The keys of the preferences in local storage, without their prefix. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
