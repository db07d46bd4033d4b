import { computed, inject, Injectable, signal, untracked } from '@angular/core';
import { PreferenceDao } from '@parlour/shared/storage';
import * as v from 'valibot';
import { dayOf } from './calendar';

const KEY = 'dailies';

/** A date can come back, by travel or by a clock that is put right, so earlier tries are kept too. */
const TRIES_KEPT = 200;

const trySchema = v.object({
  game: v.string(),
  day: v.string(),
  /** Every tab deals the daily as this playthrough, so that two tabs cannot have a try each. */
  id: v.string(),
  /** It is `dealt` until the first move spends it. */
  stage: v.picklist(['dealt', 'begun', 'given-up', 'done']),
  /** The result in words, once it is done. */
  summary: v.optional(v.string()),
});

/** What has become of one game's daily on one date. */
export type DailyTry = v.InferOutput<typeof trySchema>;

/** The local date, and this browser's tries on it by the ids of their games. */
export interface Today {
  readonly day: string;
  readonly tries: Partial<Record<string, DailyTry>>;
}

/** Keeps count of the one try that each game's daily allows on each date. */
@Injectable({ providedIn: 'root' })
export class Dailies {
  private readonly preferences = inject(PreferenceDao);
  private readonly looks = signal(0);

  /** It follows every tab's tries, and the date as of the latest `look`. */
  readonly today = computed((): Today => {
    this.looks();
    this.preferences.revision();
    const day = dayOf(new Date());
    const tries = untracked(() => this.all()).filter((each) => each.day === day);
    return { day, tries: Object.fromEntries(tries.map((each) => [each.game, each])) };
  });

  /** Reads the date afresh. */
  look(): Today {
    this.looks.update((count) => count + 1);
    return this.today();
  }

  /** Notes how far a try has come. Nothing gives a spent try back, or undoes a result. */
  note(news: DailyTry): void {
    const all = this.all();
    const known = all.find(({ game, day }) => game === news.game && day === news.day);
    if (known?.stage === 'done' || (news.stage === 'dealt' && isSpent(known))) return;
    const others = all.filter((each) => each !== known);
    this.preferences.write(KEY, [...others, news].slice(-TRIES_KEPT));
  }

  private all(): DailyTry[] {
    return this.preferences.read(KEY, v.array(trySchema)) ?? [];
  }
}

/** Whether a try has been used, so that its daily cannot be dealt again. */
export function isSpent(tried: DailyTry | undefined): boolean {
  return tried !== undefined && tried.stage !== 'dealt';
}
