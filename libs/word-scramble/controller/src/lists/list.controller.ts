import { inject, Injectable } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { linkTo, pack, unpack } from '@parlour/shared/links';
import { messageOf } from '@parlour/shared/playthrough';
import { Changes, CurrentPlayer } from '@parlour/shared/preferences';
import { accept, refuse, type Verdict } from '@parlour/shared/rules';
import { download, isStored, ScoreDao } from '@parlour/shared/storage';
import { describeFault, worded } from '@parlour/shared/wording';
import { ListDao, WordDao } from '@parlour/word-scramble/data';
import {
  keyOf,
  labelOf,
  readSharedList,
  wordScrambleRules,
  writeSharedList,
  type ListProgress,
  type SharedList,
  type WordScrambleOptions,
} from '@parlour/word-scramble/model';
import { filter, merge, switchMap, type Observable } from 'rxjs';

import { readProgress } from './read-progress';

/** A browser opens far longer links, but one that is cut short on its way is no use to a class. */
const LONGEST_LINK = 4000;

/** What a startup address may say of a list: the list itself, or the id of one that is kept here. */
export interface ListAddress {
  readonly list: string | null;
  /** `none` asks for the built-in words. */
  readonly own: string | null;
}

/** Keeps the player's own word lists, and sends and receives them. */
@Injectable({ providedIn: 'root' })
export class ListController {
  private readonly dao = inject(ListDao);
  private readonly database = inject(WordDao);
  private readonly scores = inject(ScoreDao);
  /** A change of player, or of whose the results are. */
  private readonly changes$ = merge(
    toObservable(inject(CurrentPlayer).id),
    inject(Changes).all$.pipe(filter(({ kind }) => kind !== 'saved')),
  );

  /** Every kept list, in the order of their names. */
  readonly lists$ = this.dao.all$;

  /** What no scramble may contain, or why that could not be fetched. */
  loadBlocked(): Promise<Verdict<readonly string[]>> {
    return this.database.loadBlocked().then(accept, (error: unknown) => refuse(messageOf(error)));
  }

  /** How far whoever is playing has come with a list, by their initials, now and after each change. */
  progressWith(list: SharedList): Observable<(initials: string) => ListProgress> {
    return this.changes$.pipe(switchMap(() => readProgress(this.scores, labelOf(list))));
  }

  /** Stores a list, and says whether that worked. Only then does the one that it `replaces` go. */
  async keep(list: SharedList, replaces: SharedList | null = null): Promise<boolean> {
    const isKept = await isStored(this.dao.keep(list));
    if (isKept && replaces && keyOf(replaces) !== keyOf(list)) await this.remove(replaces);
    return isKept;
  }

  /** Forgets a list. Its scores stay. */
  async remove(list: SharedList): Promise<void> {
    await isStored(this.dao.remove(list));
  }

  /** The list that an address asks for, or else the one that was played `last`, if any was. */
  async offered(
    { list, own }: ListAddress,
    last: WordScrambleOptions | null,
  ): Promise<Verdict<SharedList | null>> {
    if (list !== null) {
      const unpacked = await unpack(list);
      return worded(unpacked.ok ? readSharedList(unpacked.value) : unpacked, describeFault);
    }
    if (own === 'none') return accept(null);
    if (own !== null) {
      const kept = await this.dao.find(own);
      return kept
        ? accept(kept)
        : refuse($localize`It is not kept in this browser. Ask for the link that "Share" gives.`);
    }
    const played = last && 'list' in last ? await this.dao.findLabelled(last.list) : null;
    return accept(played && last && { ...played, mode: last.mode });
  }

  /** The address that opens a list on any device, or null if it would be too long. */
  async linkTo(list: SharedList): Promise<string | null> {
    const packed = await pack(writeSharedList(list));
    const link = packed === null ? null : linkTo(wordScrambleRules.id, { list: packed });
    return link !== null && link.length <= LONGEST_LINK ? link : null;
  }

  /** Saves a list as a file, which any device can open. */
  download(list: SharedList): void {
    const name = list.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim() || 'List';
    const text = `${JSON.stringify(writeSharedList(list))}\n`;
    download(`${name}.words.json`, new Blob([text], { type: 'application/json' }));
  }
}
