import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { readRecord, stamped } from '@parlour/shared/formats';
import type { Save } from '@parlour/shared/rules';
import * as v from 'valibot';
import { Changes } from './changes';

const PREFIX = 'parlour.playing.';

const noteSchema = v.object({ id: v.string(), save: v.optional(v.unknown()) });

/** Which playthrough a tab is on, and its latest save for as long as the database lacks that. */
export interface TabNote {
  readonly id: string;
  readonly save: Save | null;
}

/**
 * One note for each game in session storage, which belongs to one tab and is written at once.
 * So each tab reloads into its own game, even while its last move is on the way to the database.
 */
@Injectable({ providedIn: 'root' })
export class TabNotes {
  private readonly notes = new Map<string, TabNote | null>();

  constructor() {
    inject(Changes)
      .all$.pipe(takeUntilDestroyed())
      .subscribe(({ kind }) => {
        if (kind === 'erased') this.clear();
      });
  }

  /** The note on a game. One that cannot be read was only a copy, and counts as none. */
  read(game: string): TabNote | null {
    const known = this.notes.get(game);
    if (known !== undefined) return known;
    try {
      const { id, save } = v.parse(
        noteSchema,
        JSON.parse(sessionStorage.getItem(PREFIX + game) ?? ''),
      );
      const reading = readRecord('saves', save);
      return { id, save: reading.ok ? reading.value : null };
    } catch {
      return null;
    }
  }

  /** Replaces the note on a game. Where session storage fails, it lasts until the page closes. */
  write(game: string, note: TabNote | null): void {
    this.notes.set(game, note);
    try {
      // Removing it first leaves no older note behind if there is no room for this one.
      sessionStorage.removeItem(PREFIX + game);
      if (!note) return;
      const save = note.save && stamped('saves', note.save);
      sessionStorage.setItem(PREFIX + game, JSON.stringify({ id: note.id, save }));
    } catch {
      // The database still has the game, or reports that it has not.
    }
  }

  private clear(): void {
    this.notes.clear();
    try {
      for (const key of Object.keys(sessionStorage)) {
        if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
      }
    } catch {
      // Storage that is blocked holds nothing.
    }
  }
}
