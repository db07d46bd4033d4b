import { computed, inject, Injectable, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { isStored } from '@parlour/word-scramble/data';
import type { KeptDraft, ListDraft } from '@parlour/word-scramble/model';
import { DraftDao } from './draft-dao';

/** Keeps whatever is typed in the editor of lists, until it is saved as a list or removed. */
@Injectable({ providedIn: 'root' })
export class DraftController {
  private readonly dao = inject(DraftDao);
  private readonly all = toSignal(this.dao.all$, { initialValue: [] });
  private readonly openId = signal<string | null>(null);
  /** Drafts that are on their way out of the database. */
  private readonly leaving = signal<readonly string[]>([]);

  /** Every draft but the one in the editor, the latest first. */
  readonly others = computed(() =>
    this.all().filter(({ id }) => id !== this.openId() && !this.leaving().includes(id)),
  );

  /**
   * Opens a draft, by default the one that this tab had open. It gets a new id, so that two tabs
   * never write over each other.
   */
  resume(kept = this.dao.open()): ListDraft | null {
    this.setAside();
    if (!kept) return null;
    void this.removeAfter(this.store(kept.draft), kept);
    return kept.draft;
  }

  /** Takes the editor's fields as they now stand. Without text, there is no draft. */
  write(draft: ListDraft): void {
    if (draft.text.trim() === '') this.discardAfter(Promise.resolve(true));
    else void this.store(draft);
  }

  /** Puts the open draft among the `others`, so that what is written next is a new one. */
  setAside(): void {
    this.openId.set(null);
    this.dao.close();
  }

  /** Drops the open draft, once the list that it has become is safely stored. */
  discardAfter(saving: Promise<boolean>): void {
    const open = this.dao.open();
    if (!open) return;
    this.openId.set(null);
    void this.removeAfter(saving, open);
  }

  /** Forgets one of the `others`. */
  async remove(kept: KeptDraft): Promise<void> {
    await isStored(this.dao.remove(kept));
  }

  private store(draft: ListDraft): Promise<boolean> {
    const id = this.openId() ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.openId.set(id);
    return isStored(this.dao.write({ id, draft: { ...draft, changedAt: Date.now() } }));
  }

  private async removeAfter(copying: Promise<boolean>, kept: KeptDraft): Promise<void> {
    this.leaving.update((ids) => [...ids, kept.id]);
    if (await copying) {
      if (this.dao.open()?.id === kept.id) this.dao.close();
      await this.remove(kept);
    }
    this.leaving.update((ids) => ids.filter((id) => id !== kept.id));
  }
}
