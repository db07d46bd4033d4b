import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { Icon, PlayerName } from '@parlour/shared/controls';
import { compareOutcomes, type HistoryPage, type Outcome } from '@parlour/shared/rules';
import { WatchButton } from '@parlour/scores/tables';
import type { Wording } from '@parlour/shared/wording';
import { dayOf, timeOf } from './dates';

/** One page of results, the newest first, with buttons that turn to the others. */
@Component({
  selector: 'pl-score-history',
  imports: [Icon, PlayerName, WatchButton],
  templateUrl: './score-history.html',
  styleUrls: ['./table.css', './score-history.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreHistory {
  readonly history = input.required<HistoryPage>();
  readonly summarise = input.required<Wording>();
  /** The page's number, from 1. */
  readonly page = input.required<number>();
  readonly showsSeeds = input(false);
  /** The id of a result whose replay was asked for. */
  readonly watched = output<string>();
  readonly olderRequested = output();
  readonly newerRequested = output();

  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;

  /** How a challenge went, in the words that go before the challenger's name. */
  protected verdictOf(own: Outcome, challenger: Outcome): string {
    const order = compareOutcomes(own, challenger);
    if (order === 0) return $localize`Tied with`;
    return order < 0 ? $localize`Beat` : $localize`Lost to`;
  }
}
