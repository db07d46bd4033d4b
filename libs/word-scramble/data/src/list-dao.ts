import { inject, Injectable } from '@angular/core';
import { KeptDao, whenKeptChanges } from '@parlour/shared/storage';
import { language } from '@parlour/shared/wording';
import {
  keyOf,
  readSharedList,
  writeSharedList,
  type ListLabel,
  type SharedList,
} from '@parlour/word-scramble/model';
import { distinctUntilChanged, switchMap, type Observable } from 'rxjs';

/**
 * Keeps the player's own word lists. A list's id is its `keyOf`, so none can overwrite another,
 * whether it is typed, opened or imported. One from the first release has its label's id, and an
 * import adds `~` and a fingerprint to that if it brings another version.
 */
@Injectable({ providedIn: 'root' })
export class ListDao {
  private readonly kept = inject(KeptDao);

  /** Every list, in the order of their names, now and after each change in any tab. */
  readonly all$: Observable<SharedList[]> = whenKeptChanges().pipe(
    switchMap(() => this.kept.keys('lists')),
    distinctUntilChanged((one, other) => one.join() === other.join()),
    switchMap((ids) => this.read(ids)),
  );

  /** The list with a key or an id, or else any with the same words and clues. */
  async find(id: string): Promise<SharedList | null> {
    const [stored] = await this.read([id]);
    if (stored) return stored;
    const lists = await this.withWordsOf(id);
    return lists.find((list) => keyOf(list) === id) ?? lists[0] ?? null;
  }

  /** The list that a label stands for, even if it has been renamed since. */
  async findLabelled({ id, name }: ListLabel): Promise<SharedList | null> {
    const lists = await this.withWordsOf(id);
    return lists.find((list) => list.name === name) ?? lists[0] ?? null;
  }

  /**
   * Stores a list beside the others.
   * @throws StorageError, and the list then lasts for the visit.
   */
  keep(list: SharedList): Promise<void> {
    return this.kept.put('lists', [{ id: keyOf(list), list: writeSharedList(list) }]);
  }

  /**
   * Forgets a list, under whichever ids it is stored. Its scores stay.
   * @throws StorageError
   */
  async remove(list: SharedList): Promise<void> {
    const key = keyOf(list);
    const records = await this.kept.all('lists');
    const copies = records.filter((record) => listIn(record).some((copy) => keyOf(copy) === key));
    const ids = new Set([key, ...copies.map(({ id }) => id)]);
    await Promise.all(Array.from(ids, (id) => this.kept.remove('lists', id)));
  }

  private async withWordsOf(id: string): Promise<SharedList[]> {
    const labelIn = (key: string): string | undefined => key.split(/[-~]/)[0];
    const keys = await this.kept.keys('lists');
    return this.read(keys.filter((key) => labelIn(key) === labelIn(id)));
  }

  private async read(ids: readonly string[]): Promise<SharedList[]> {
    const lists = (await this.kept.get('lists', ids)).flatMap(listIn);
    return [...new Map(lists.map((list) => [keyOf(list), list])).values()].sort((one, other) =>
      one.name.localeCompare(other.name, language(), { numeric: true }),
    );
  }
}

/** A list that is damaged, or of a newer version, is passed over and left as it is. */
function listIn(record: { list: object }): SharedList[] {
  const reading = readSharedList(record.list);
  return reading.ok ? [reading.value] : [];
}
