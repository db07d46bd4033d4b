import { inject, type Signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { LayoutDao } from '@parlour/mahjong/data';
import { entryOf, type Entry } from '@parlour/mahjong/layouts';
import { describeKey } from '@parlour/mahjong/model';
import { whenKeptChanges } from '@parlour/shared/storage';
import { language } from '@parlour/shared/wording';
import { switchMap } from 'rxjs';

/** Reading this many at a time leaves the screen free to answer in between. */
const BATCH = 48;

/** Orders names as a person would, with "Tower 2" before "Tower 10". */
export const { compare: compareNames } = new Intl.Collator(language(), { numeric: true });

/** The player's own layouts that have been read, by name, and how many are still to come. */
export interface OwnLayouts {
  readonly entries: readonly Entry[];
  readonly unread: number;
}

/** Follows the library while the caller lives. Each layout is read once. */
export function watchOwnLayouts(): Signal<OwnLayouts> {
  const dao = inject(LayoutDao);
  const known = new Map<string, Entry>();

  async function* read(): AsyncGenerator<OwnLayouts> {
    const keys = (await dao.keys()).sort(
      (one, other) =>
        compareNames(describeKey(one).name, describeKey(other).name) || (one < other ? -1 : 1),
    );
    const unread = keys.filter((key) => !known.has(key));
    do {
      for (const [key, layout] of await dao.get(unread.splice(0, BATCH)))
        known.set(key, { ...entryOf(layout, layout.name), key });
      yield { entries: keys.flatMap((key) => known.get(key) ?? []), unread: unread.length };
    } while (unread.length > 0);
  }

  return toSignal(whenKeptChanges().pipe(switchMap(read)), {
    initialValue: { entries: [], unread: 0 },
  });
}
