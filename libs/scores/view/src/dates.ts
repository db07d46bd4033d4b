import type { PastResult } from '@parlour/shared/rules';
import { listedDate } from '@parlour/scores/tables';
import { language } from '@parlour/shared/wording';

const DAY = new Intl.DateTimeFormat(language(), {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
});
const TIME = new Intl.DateTimeFormat(language(), { timeStyle: 'short' });

/** The date of a result, as the player's own locale writes it. */
export function dayOf(result: PastResult): string {
  return DAY.format(listedDate(result));
}

/** The hour and minute at which a game ended, unless that was not on the day it is listed under. */
export function timeOf(result: PastResult): string {
  return dayOf(result) === DAY.format(result.finishedAt) ? TIME.format(result.finishedAt) : '';
}
