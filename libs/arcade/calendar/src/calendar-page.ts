import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { CATALOGUE } from '@parlour/arcade/catalogue';
import { DailyTiles } from '@parlour/arcade/home';
import { Ticket } from '@parlour/arcade/ticket';
import { Icon } from '@parlour/shared/controls';
import { CurrentPlayer } from '@parlour/shared/preferences';
import { describeDay, describeStreak, labelled, nameOfPlayer } from '@parlour/shared/wording';
import { CalendarController } from './calendar.controller';
import { startOfMonth, weeksOf } from './month';

/** One square of the month. */
interface Cell {
  readonly day: string;
  readonly number: number;
  readonly isInMonth: boolean;
  readonly label: string;
  /** One for each daily that is done. */
  readonly pips: readonly unknown[];
  readonly isInTime: boolean;
}

/** "Calendar": a month of the player's dailies, and those of one day to play. */
@Component({
  selector: 'pl-calendar-page',
  imports: [DailyTiles, Icon, Ticket],
  templateUrl: './calendar-page.html',
  styleUrl: './calendar-page.css',
  providers: [CalendarController],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CalendarPage {
  protected readonly words = {
    today: $localize`Today`,
    keep: $localize`Finish one daily each day to keep your streak.`,
    late: $localize`You can play these late, but that will not mend a streak.`,
  };
  protected readonly calendar = inject(CalendarController);
  private readonly player = inject(CurrentPlayer).player;

  protected readonly describeDay = describeDay;
  protected readonly monthFrom = (months: number): string =>
    startOfMonth(this.calendar.day(), months);
  protected readonly summary = computed(() => {
    const streak = this.calendar.reading()?.streak;
    return streak === undefined
      ? nameOfPlayer(this.player().name)
      : labelled(nameOfPlayer(this.player().name), describeStreak(streak));
  });
  protected readonly weeks = computed(() =>
    weeksOf(this.calendar.day()).map((week) => week.map((day) => this.cellOf(day))),
  );

  private cellOf(day: string): Cell {
    const done = this.calendar.reading()?.done.filter((daily) => daily.day === day) ?? [];
    const count = new Set(done.map(({ game }) => game)).size;
    const isInTime = done.some((daily) => daily.isInTime);
    const tally = $localize`${count}:count: of ${CATALOGUE.length}:games: done`;
    const progress = isInTime ? `, ${tally}` : `, ${$localize`${tally}:tally:, played late`}`;
    return {
      day,
      number: Number(day.slice(-2)),
      isInMonth: startOfMonth(day) === this.monthFrom(0),
      label: describeDay(day, { day: 'numeric', month: 'long' }) + (count > 0 ? progress : ''),
      pips: Array.from({ length: count }),
      isInTime,
    };
  }
}
