import { Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import * as v from 'valibot';

const PREFIX = 'parlour.';

/**
 * Keeps small choices, such as a name or a game's options, in local storage, which answers at
 * once and so never holds up a screen. Where that is blocked or full, they last for the visit.
 */
@Injectable({ providedIn: 'root' })
export class PreferenceDao {
  private readonly unsaved = new Map<string, string>();
  private readonly changes = signal(0);

  /** Goes up with every change, in this tab or another. */
  readonly revision = this.changes.asReadonly();

  constructor() {
    fromEvent(window, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.changes.update((count) => count + 1);
      });
  }

  /** The value under a key, or null if there is none that fits the schema. */
  read<Value>(key: string, schema: v.GenericSchema<Value>): Value | null {
    try {
      const text = this.unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
      return text === null ? null : v.parse(schema, JSON.parse(text));
    } catch {
      return null;
    }
  }

  /** Remembers any value that JSON can hold. It never throws. */
  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
    }
    this.changes.update((count) => count + 1);
  }
}
