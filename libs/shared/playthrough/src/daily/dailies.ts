import { computed, inject, Injectable, signal, untracked } from '@angular/core';
import { PreferenceDao } from '@parlour/shared/storage/early';
import { dayOf } from './calendar';

const KEY = 'dailies';

/** A date can come back, by travel or by a clock that is put right, so earlier tries are kept too. */
const TRIES_KEPT = 200;

const STAGES = ['dealt', 'begun', 'given-up', 'done'] as const;

/** What has become of one game's daily on one date. */
export interface DailyTry {
  readonly game: string;
  readonly day: string;
  /** Every tab deals the daily as this playthrough, so that two tabs cannot have a try each. */
  readonly id: string;
  /** It is `dealt` until the first move spends it. */
  readonly stage: (typeof STAGES)[number];
  /** The result in words, once it is done. */
  readonly summary?: string;
}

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
    return (
      this.preferences.read(
        KEY,
        (all): all is DailyTry[] => Array.isArray(all) && all.every(isTry),
      ) ?? []
    );
  }
}

/** Whether a try has been used, so that its daily cannot be dealt again. */
export function isSpent(tried: DailyTry | undefined): boolean {
  return tried !== undefined && tried.stage !== 'dealt';
}

/** Home reads the tries, and has no schema library to do it with. */
function isTry(value: unknown): value is DailyTry {
  const { game, day, id, stage, summary = '' } = Object(value) as Record<string, unknown>;
  return (
    [game, day, id, summary].every((text) => typeof text === 'string') &&
    STAGES.some((known) => known === stage)
  );
}
