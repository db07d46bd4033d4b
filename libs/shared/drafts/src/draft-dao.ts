import { inject } from '@angular/core';
import { KeptDao, TabStorage, whenKeptChanges } from '@parlour/shared/storage';
import type { KeptDraft } from '@parlour/shared/rules';
import { switchMap, type Observable } from 'rxjs';
import * as v from 'valibot';

/** What tells one editor's drafts from another's. */
export interface DraftKind<Draft> {
  /** Where a tab holds the one that it has open. */
  readonly key: string;
  readonly schema: v.GenericSchema<unknown, Draft>;
  /** Whether there is nothing in it to lose. */
  isEmpty(draft: Draft): boolean;
}

const keptSchema = v.object({ id: v.string(), draft: v.object({ changedAt: v.number() }) });

/** Keeps the drafts of one kind. It needs an injection context. */
export class DraftDao<Draft extends object> {
  private readonly kept = inject(KeptDao);
  private readonly tab = inject(TabStorage);

  /** Every draft, the latest first, now and after each change in any tab. */
  readonly all$: Observable<KeptDraft<Draft>[]> = whenKeptChanges().pipe(
    switchMap(async () =>
      this.soundOf(await this.kept.all('drafts')).sort(
        (one, other) => other.draft.changedAt - one.draft.changedAt,
      ),
    ),
  );

  constructor(private readonly kind: DraftKind<Draft>) {}

  /** The draft in this tab's editor, up to its last key, which the database may have missed. */
  open(): KeptDraft<Draft> | null {
    return this.soundOf([this.tab.read(this.kind.key)])[0] ?? null;
  }

  /**
   * Stores a draft, as the one that is open in this tab.
   * @throws StorageError, and the draft then lasts as long as the tab.
   */
  write(draft: KeptDraft<Draft>): Promise<void> {
    this.tab.write(this.kind.key, draft);
    return this.kept.put('drafts', [draft]);
  }

  /** Leaves this tab with no open draft. The database still has it. */
  close(): void {
    this.tab.write(this.kind.key, null);
  }

  /**
   * Forgets a draft, unless it has been changed since it was like this.
   * @throws StorageError
   */
  async remove({ id, draft }: KeptDraft<Draft>): Promise<void> {
    const [stored] = this.soundOf(await this.kept.get('drafts', [id]));
    if (!stored || stored.draft.changedAt <= draft.changedAt) await this.kept.remove('drafts', id);
  }

  private soundOf(records: readonly unknown[]): KeptDraft<Draft>[] {
    return records.filter(
      (record): record is KeptDraft<Draft> =>
        v.is(keptSchema, record) && v.is(this.kind.schema, record.draft),
    );
  }
}
