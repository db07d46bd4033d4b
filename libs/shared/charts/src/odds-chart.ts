import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { language } from '@parlour/shared/wording';

/** One way that a trial can go: its exact `chance`, and how often it came. */
interface Tally {
  readonly label: string;
  readonly chance: number;
  readonly count: number;
}

/** What happened beside what the odds expect, as a table whose rows are also the chart's bars. */
@Component({
  selector: 'pl-odds-chart',
  templateUrl: './odds-chart.html',
  styleUrl: './odds-chart.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OddsChart {
  readonly caption = input.required<string>();
  /** What the labels are of, such as "Square". */
  readonly heading = input.required<string>();
  readonly tallies = input.required<readonly Tally[]>();

  protected readonly rows = computed(() => {
    const tallies = this.tallies();
    const total = tallies.reduce((sum, { count }) => sum + count, 0);
    const shareOf = (count: number): number => (total > 0 ? count / total : 0);
    const widest =
      1.1 * Math.max(...tallies.flatMap(({ chance, count }) => [chance, shareOf(count)]));
    const figure = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
    const percent = new Intl.NumberFormat(language(), {
      style: 'percent',
      maximumFractionDigits: 1,
    });
    return tallies.map(({ label, chance, count }) => ({
      label,
      // Before any trial the odds stay hidden, so that a class can predict them.
      expected: total > 0 ? [figure.format(chance * total), percent.format(chance)] : ['?', '?'],
      observed: [figure.format(count), percent.format(shareOf(count))],
      bar: shareOf(count) / widest,
      mark: total > 0 ? chance / widest : 0,
    }));
  });
}
