import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { HistoryPage } from '@parlour/shared/rules';
import { Icon, WatchButton } from '@parlour/shared/ui';
import { dayOf, timeOf } from './dates';

/** One page of results, the newest first, with buttons that turn to the others. */
@Component({
  selector: 'pl-score-history',
  imports: [Icon, WatchButton],
  templateUrl: './score-history.html',
  styleUrls: ['./table.css', './score-history.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreHistory {
  readonly history = input.required<HistoryPage>();
  /** The page's number, from 1. */
  readonly page = input.required<number>();
  readonly showsSeeds = input(false);
  /** The id of a result whose replay was asked for. */
  readonly watched = output<string>();
  readonly olderRequested = output();
  readonly newerRequested = output();

  protected readonly dayOf = dayOf;
  protected readonly timeOf = timeOf;
}
