import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { PlayerName } from '@parlour/shared/controls';
import type { Seeding, Standing } from '@parlour/shared/rules';
import type { Wording } from '@parlour/shared/wording';
import { language } from '@parlour/shared/wording';
import { listedDate } from './listed-date';
import { WatchButton } from './watch-button';

const DAY = { day: 'numeric', month: 'short' } as const;
const MONTH = { month: 'short', year: 'numeric' } as const;

const CAPTIONS: Readonly<Record<Seeding, string>> = {
  random: $localize`Top ten`,
  fixed: $localize`Top ten with a fixed seed`,
  daily: $localize`Top ten dailies`,
  challenge: $localize`Top ten in challenges`,
  match: $localize`Top ten in matches`,
  room: $localize`Top ten in rooms`,
};

/** A top ten, in which one result is marked as the player's own. */
@Component({
  selector: 'pl-leaderboard',
  imports: [PlayerName, WatchButton],
  templateUrl: './leaderboard.html',
  styleUrls: ['./table.css', './leaderboard.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Leaderboard {
  readonly standings = input.required<readonly Standing[]>();
  readonly summarise = input.required<Wording>();
  readonly ownId = input.required<string>();
  readonly seeding = input<Seeding>('random');
  /** The id of a result whose replay was asked for. */
  readonly watched = output<string>();

  protected readonly words = {
    seed: $localize`Seed`,
    date: $localize`Date`,
  };
  protected readonly caption = computed(() => CAPTIONS[this.seeding()]);
  /** A table of games with fixed seeds shows each one's seed in place of its date. */
  protected readonly showsSeeds = computed(() => this.seeding() === 'fixed');

  /** The column is narrow, so a result of another year gives up its day to show that year. */
  protected dateOf(standing: Standing): string {
    const date = listedDate(standing);
    const isThisYear = date.getFullYear() === new Date().getFullYear();
    return date.toLocaleDateString(language(), isThisYear ? DAY : MONTH);
  }
}
