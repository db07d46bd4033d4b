import { computed, signal, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { KeptDraft } from '@parlour/shared/rules';
import { isStored } from '@parlour/shared/storage';
import { firstValueFrom } from 'rxjs';
import { DraftDao, type DraftKind } from './draft-dao';

/** Keeps whatever is made in an editor, until it is saved or removed. It needs an injection context. */
export class Drafts<Draft extends object> {
  private readonly dao: DraftDao<Draft>;
  private readonly all: Signal<KeptDraft<Draft>[]>;
  private readonly openId = signal<string | null>(null);
  /** Drafts that are on their way out of the database. */
  private readonly leaving = signal<readonly string[]>([]);

  /** Every draft but the one in the editor, the latest first. */
  readonly others = computed(() =>
    this.all().filter(({ id }) => id !== this.openId() && !this.leaving().includes(id)),
  );

  constructor(private readonly kind: DraftKind<Draft>) {
    this.dao = new DraftDao(kind);
    this.all = toSignal(this.dao.all$, { initialValue: [] });
  }

  /** The draft that this tab had open, or else the latest of any tab. */
  async latest(): Promise<KeptDraft<Draft> | null> {
    return this.dao.open() ?? (await firstValueFrom(this.dao.all$))[0] ?? null;
  }

  /**
   * Opens a draft, by default the one that this tab had open. It gets a new id, so that two tabs
   * never write over each other.
   */
  resume(kept = this.dao.open()): Draft | null {
    this.setAside();
    if (!kept) return null;
    void this.removeAfter(this.store(kept.draft), kept);
    return kept.draft;
  }

  /** Takes the editor's fields as they now stand. An empty one is no draft. */
  write(draft: Draft): void {
    if (this.kind.isEmpty(draft)) this.discardAfter(Promise.resolve(true));
    else void this.store(draft);
  }

  /** Puts the open draft among the `others`, so that what is written next is a new one. */
  setAside(): void {
    this.openId.set(null);
    this.dao.close();
  }

  /** Drops the open draft, once what it has become is safely stored. */
  discardAfter(saving: Promise<boolean>): void {
    const open = this.dao.open();
    if (!open) return;
    this.openId.set(null);
    void this.removeAfter(saving, open);
  }

  /** Forgets one of the `others`. */
  async remove(kept: KeptDraft<Draft>): Promise<void> {
    await isStored(this.dao.remove(kept));
  }

  private store(draft: Draft): Promise<boolean> {
    const id = this.openId() ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.openId.set(id);
    return isStored(this.dao.write({ id, draft: { ...draft, changedAt: Date.now() } }));
  }

  private async removeAfter(copying: Promise<boolean>, kept: KeptDraft<Draft>): Promise<void> {
    this.leaving.update((ids) => [...ids, kept.id]);
    if (await copying) {
      if (this.dao.open()?.id === kept.id) this.dao.close();
      await this.remove(kept);
    }
    this.leaving.update((ids) => ids.filter((id) => id !== kept.id));
  }
}
