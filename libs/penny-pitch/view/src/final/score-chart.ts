import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { classicDistribution, shareBelow, type Mode } from '@parlour/penny-pitch/model';
import { decimal } from '@parlour/shared/wording';
import { Penny } from '../stall/penny';
import { describeShare } from './percentile';

/** Lower totals are too rare to see, so the chart takes them in only to reach the player's. */
const USUAL_LOWEST = 10;
const LABEL_EVERY = 5;

/** Places a total among all classic games, in words and on a bar chart of their totals. */
@Component({
  selector: 'pl-penny-score-chart',
  imports: [Penny],
  templateUrl: './score-chart.html',
  styleUrl: './score-chart.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreChart {
  readonly total = input.required<number>();
  /** An aimed game is not one of those on the chart, and the words say so. */
  readonly mode = input.required<Mode>();

  private readonly chances = classicDistribution();
  private readonly peak = Math.max(...this.chances);
  private readonly peakTotal = this.chances.indexOf(this.peak);
  private readonly highest = this.chances.length - 1;
  private readonly lowest = computed(() => Math.min(USUAL_LOWEST, this.total()));

  protected readonly mean = decimal(
    this.chances.reduce((mean, chance, total) => mean + chance * total, 0),
    1,
  );
  protected readonly verdict = computed(() =>
    describeShare(
      shareBelow(this.chances, this.total()),
      this.mode() === 'aim' ? $localize`games tossed without aiming` : $localize`games`,
    ),
  );
  protected readonly bars = computed(() =>
    this.chances
      .map((chance, total) => ({
        total,
        height: chance / this.peak,
        label: total % LABEL_EVERY === 0 ? total : null,
      }))
      .slice(this.lowest()),
  );
  protected readonly description = computed(
    () =>
      $localize`Bar chart of classic totals from ${this.lowest()}:lowest: to ${this.highest}:highest:. They rise to a peak at ${this.peakTotal}:peakTotal: and fall away. Your ${this.total()}:total: is marked.`,
  );
}
