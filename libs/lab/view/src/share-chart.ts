import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { totalOf, type Tally } from '@parlour/lab/model';
import { language } from '@parlour/shared/wording';

/** How one result's share of the trials has wandered, and closed in on its chance. */
@Component({
  selector: 'pl-share-chart',
  templateUrl: './share-chart.html',
  styleUrl: './share-chart.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareChart {
  readonly label = input.required<string>();
  /** The result's number. */
  readonly result = input.required<number>();
  readonly chance = input.required<number>();
  /** In 100. */
  readonly prediction = input.required<number | null>();
  readonly tally = input.required<Tally | null>();

  /** Each step along the axis is ten times the trials, or the early wandering would be lost. */
  private readonly decades = computed(() =>
    Math.max(3, Math.ceil(Math.log10(totalOf(this.tally()?.counts ?? [1])))),
  );

  protected readonly ticks = computed(() => {
    const format = new Intl.NumberFormat(language());
    return Array.from({ length: this.decades() + 1 }, (_, power) => format.format(10 ** power));
  });

  protected readonly points = computed(() => {
    const tally = this.tally();
    // The last point may come twice, so that a single trial makes a dot.
    const steps = tally ? [...tally.history, tally.counts] : [];
    return steps
      .map((counts) => {
        const total = totalOf(counts);
        return [
          (100 * Math.log10(total)) / this.decades(),
          100 - (100 * (counts[this.result()] ?? 0)) / total,
        ].join();
      })
      .join(' ');
  });
}
