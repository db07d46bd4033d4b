import { inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { readRecord, stamped } from '@parlour/shared/formats';
import type { Save } from '@parlour/shared/rules';
import * as v from 'valibot';
import { Changes } from './changes';
import { hasEnded, presentEra } from './era';
import { Inspector, type Fault } from './inspector';

const PREFIX = 'parlour.playing.';

const noteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    id: v.string(),
    save: v.optional(v.unknown(), null),
    era: v.nullish(v.string(), null),
  }),
);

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
  private readonly inspector = inject(Inspector);
  private readonly notes = new Map<string, TabNote | null>();

  constructor() {
    inject(Changes)
      .all$.pipe(takeUntilDestroyed())
      .subscribe(({ kind }) => {
        if (kind === 'erased') this.clear();
      });
  }

  /** The note on a game. One that cannot be read is copied aside, and counts as none. */
  read(game: string): TabNote | null {
    if (!this.notes.has(game)) this.notes.set(game, this.load(game));
    return this.notes.get(game) ?? null;
  }

  /** Copies aside a note whose save the rules cannot play, and keeps only its id. */
  reject(game: string, fault: Fault): void {
    const note = this.read(game);
    if (!note) return;
    this.inspector.setAside('notes', { game, text: textOfNote(note) }, fault);
    this.write(game, { id: note.id, save: null });
  }

  /** Replaces the note on a game. Where session storage fails, it lasts until the page closes. */
  write(game: string, note: TabNote | null): void {
    this.notes.set(game, note);
    try {
      // Removing it first leaves no older note behind if there is no room for this one.
      sessionStorage.removeItem(PREFIX + game);
      if (note) sessionStorage.setItem(PREFIX + game, textOfNote(note));
    } catch {
      // The database still has the game, or reports that it has not.
    }
  }

  private load(game: string): TabNote | null {
    const text = storedText(game);
    if (text === null) return null;
    const stored = v.safeParse(noteSchema, text);
    if (!stored.success) {
      const fault = { reason: 'It is not a note of a game.', isNewer: false };
      this.inspector.setAside('notes', { game, text }, fault);
      return null;
    }
    const { id, save, era } = stored.output;
    if (hasEnded(era)) {
      this.write(game, null);
      return null;
    }
    const reading = save === null ? null : readRecord('saves', save);
    if (reading?.ok === false) this.inspector.setAside('notes', { game, text }, reading);
    return { id, save: reading?.ok ? reading.value : null };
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

function textOfNote({ id, save }: TabNote): string {
  return JSON.stringify({ id, save: save && stamped('saves', save), era: presentEra() });
}

function storedText(game: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + game);
  } catch {
    return null;
  }
}
