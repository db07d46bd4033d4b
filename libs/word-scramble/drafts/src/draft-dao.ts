import { inject, Injectable } from '@angular/core';
import { KeptDao, TabStorage } from '@parlour/shared/storage';
import { whenKeptChanges } from '@parlour/word-scramble/data';
import { listDraftSchema, type KeptDraft } from '@parlour/word-scramble/model';
import { switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';

const OPEN_DRAFT = 'word-scramble.draft';

const schema = v.object({
  id: v.string(),
  draft: v.object({ ...listDraftSchema.entries, changedAt: v.number() }),
});

/** Keeps word lists that are still being typed. */
@Injectable({ providedIn: 'root' })
export class DraftDao {
  private readonly kept = inject(KeptDao);
  private readonly tab = inject(TabStorage);

  /** Every draft, the latest first, now and after each change in any tab. */
  readonly all$: Observable<KeptDraft[]> = whenKeptChanges().pipe(
    switchMap(async () =>
      soundOf(await this.kept.all('drafts')).sort(
        (one, other) => other.draft.changedAt - one.draft.changedAt,
      ),
    ),
  );

  /** The draft in this tab's editor, up to its last key, which the database may have missed. */
  open(): KeptDraft | null {
    return soundOf([this.tab.read(OPEN_DRAFT)])[0] ?? null;
  }

  /**
   * Stores a draft, as the one that is open in this tab.
   * @throws StorageError, and the draft then lasts as long as the tab.
   */
  write(draft: KeptDraft): Promise<void> {
    this.tab.write(OPEN_DRAFT, draft);
    return this.kept.put('drafts', [draft]);
  }

  /** Leaves this tab with no open draft. The database still has it. */
  close(): void {
    this.tab.write(OPEN_DRAFT, null);
  }

  /**
   * Forgets a draft, unless it has been changed since it was like this.
   * @throws StorageError
   */
  async remove({ id, draft }: KeptDraft): Promise<void> {
    const [stored] = soundOf(await this.kept.get('drafts', [id]));
    if (!stored || stored.draft.changedAt <= draft.changedAt) await this.kept.remove('drafts', id);
  }
}

function soundOf(records: readonly unknown[]): KeptDraft[] {
  return records.filter((record) => v.is(schema, record));
}
