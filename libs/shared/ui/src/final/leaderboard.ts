import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Standing } from '@parlour/shared/rules';

const DATE = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });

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

  protected dateOf({ finishedAt }: Standing): string {
    return DATE.format(finishedAt);
  }
}
