import { computed, inject, Injectable, signal, untracked } from '@angular/core';
import { PreferenceDao } from '@parlour/shared/storage/early';
import type { Restored } from '../playthrough';
import { dayOf } from './calendar';

const PREFIX = 'daily.';

/** A date can come back, by travel or by a clock that is put right, so earlier tries are kept too. */
const TRIES_KEPT = 40;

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
  private readonly dateReadings = signal(0);

  /** It follows every tab's tries, and the date as of the latest `readDate`. */
  readonly today = computed((): Today => {
    this.dateReadings();
    this.preferences.revision();
    const day = dayOf(new Date());
    return { day, tries: untracked(() => this.triesOn(day)) };
  });

  /** Looks at the calendar again, since nothing tells a page that the date has changed. */
  readDate(): Today {
    this.dateReadings.update((count) => count + 1);
    return this.today();
  }

  /** Whether a game is a daily with no move made, whose try has been spent somewhere else. */
  isSpentElsewhere({ day, record, outcome }: Restored): boolean {
    if (!day || outcome || record.moves.length > 0) return false;
    return isSpent(this.triesOn(day)[record.game]);
  }

  /** Notes how far a try has come. Nothing gives a spent try back, or undoes a result. */
  note(news: DailyTry): void {
    if (this.triesOn(news.day)[news.game]?.stage === 'done') return;
    // Each spent try has a key of its own, so that importing a backup adds to those that are here.
    this.preferences.write(`${PREFIX}${isSpent(news) ? news.day : 'dealt'}.${news.game}`, news);

    const distanceOf = ({ day }: DailyTry): number =>
      Math.abs(Date.parse(day) - Date.parse(news.day));
    const nearestFirst = this.all().sort(
      ([, one], [, other]) => distanceOf(one) - distanceOf(other),
    );
    for (const [key] of nearestFirst.slice(TRIES_KEPT)) this.preferences.remove(key);
  }

  private triesOn(day: string): Today['tries'] {
    const tries = this.all().flatMap(([, tried]) => (tried.day === day ? [tried] : []));
    const spentLast = tries.sort((one, other) => Number(isSpent(one)) - Number(isSpent(other)));
    return Object.fromEntries(spentLast.map((tried) => [tried.game, tried]));
  }

  private all(): [key: string, tried: DailyTry][] {
    return this.preferences.keysUnder(PREFIX).flatMap((key) => {
      const tried = this.preferences.read(key, isTry);
      return tried ? [[key, tried]] : [];
    });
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
