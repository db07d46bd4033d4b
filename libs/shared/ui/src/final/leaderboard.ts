import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Standing } from '@parlour/shared/rules';

const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const MONTH = new Intl.DateTimeFormat(undefined, { month: 'short', year: 'numeric' });

/** A top ten, in which one result is marked as the player's own. */
@Component({
  selector: 'pl-leaderboard',
  templateUrl: './leaderboard.html',
  styleUrl: './leaderboard.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaderboard {
  readonly standings = input.required<readonly Standing[]>();
  readonly ownId = input.required<string>();
  /** A table of games with fixed seeds shows each one's seed in place of its date. */
  readonly showsSeeds = input(false);

  /** The column is narrow, so a result of another year gives up its day to show that year. */
  protected dateOf({ finishedAt }: Standing): string {
    const isThisYear = new Date(finishedAt).getFullYear() === new Date().getFullYear();
    return (isThisYear ? DAY : MONTH).format(finishedAt);
  }
}
