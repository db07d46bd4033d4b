const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** The date of a moment, as the player's own locale writes it. */
export function dayOf(moment: number): string {
  return DAY.format(moment);
}

/** The hour and minute of a moment, on the player's own clock. */
export function timeOf(moment: number): string {
  return TIME.format(moment);
}
