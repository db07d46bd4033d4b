import { language, plural } from './plural';

/** Whole seconds as a clock shows them: "0:07", "12:30", "75:00". */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A figure with so many decimal places, in the language's own way. */
export function decimal(figure: number, places: number): string {
  return figure.toLocaleString(language(), {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: false,
  });
}

/** A streak of dailies in a few words. One of no days is an invitation. */
export function describeStreak(days: number): string {
  return days > 0
    ? plural(days, $localize`{count, plural, other {#-day streak}}`)
    : $localize`Start a streak`;
}

/** A daily's date in words. It is the same wherever it is read, so it is taken as a date in UTC. */
export function describeDay(
  day: string,
  format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(day).toLocaleDateString(language(), { ...format, timeZone: 'UTC' });
}

/** A whole percentage with its sign, in the language's own way. */
export function percentage(figure: number): string {
  return $localize`:a percentage|:${figure}:figure:%`;
}
