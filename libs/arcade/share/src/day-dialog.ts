import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { CATALOGUE } from '@parlour/arcade/catalogue';
import { StreakDao } from '@parlour/scores/data';
import { Today } from '@parlour/shared/calendar';
import { addDays } from '@parlour/shared/rules';
import { isLocal, ShareButtons } from '@parlour/shared/share';
import { OverviewDao } from '@parlour/shared/storage';
import { Dialog } from '@parlour/shared/ui';
import { describeDay, describeStreak, labelled } from '@parlour/shared/wording';
import { switchMap } from 'rxjs';

/** Gives the player's results at one date's dailies as a short text, which tells nothing of the deals. */
@Component({
  selector: 'pl-day-dialog',
  imports: [Dialog, ShareButtons],
  templateUrl: './day-dialog.html',
  styleUrl: './day-dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayDialog {
  readonly day = input.required<string>();
  readonly closed = output();

  private readonly overviews = inject(OverviewDao);
  private readonly streaks = inject(StreakDao);
  private readonly today = inject(Today).day;

  protected readonly text = toSignal(
    toObservable(this.day).pipe(switchMap((day) => this.textOf(day))),
  );

  private async textOf(day: string): Promise<string> {
    const { scores } = await this.overviews.endedDailies(day);
    // Yesterday's may have been finished just after midnight.
    const isRecent = addDays(day, 1) >= this.today() && scores.some(({ streakDay }) => streakDay);
    const streak = isRecent ? await this.streaks.on(this.today()) : 0;
    const results = CATALOGUE.flatMap(({ id, title, summarise }) => {
      const first = scores.find(({ record }) => record.game === id);
      if (!first) return [];
      const result = labelled(title, summarise(first.outcome));
      return first.streakDay ? result : $localize`${result}:result: (played late)`;
    });
    const home = new URL('#/', location.href).href;
    return [
      `Parlour, ${describeDay(day)}`,
      ...results,
      streak > 0 && describeStreak(streak),
      !isLocal(home) && home,
    ]
      .filter(Boolean)
      .join('\n');
  }
}
