import { ChangeDetectionStrategy, Component, computed, input, model, output } from '@angular/core';
import { parsePrediction, totalOf, type Tally } from '@parlour/lab/model';
import { OddsChart } from '@parlour/shared/charts';
import { Icon } from '@parlour/shared/controls';
import { itemAt } from '@parlour/shared/rules';
import { TextField, type Experiment } from '@parlour/shared/ui';
import { language, sentences } from '@parlour/shared/wording';
import { ShareChart } from './share-chart';

/** One experiment: the class's prediction, the buttons that run it, and what came beside the odds. */
@Component({
  selector: 'pl-lab-bench',
  imports: [Icon, OddsChart, ShareChart, TextField],
  templateUrl: './lab-bench.html',
  styleUrl: './lab-bench.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LabBench {
  readonly experiment = input.required<Experiment>();
  readonly tally = input.required<Tally | null>();
  readonly isRunning = input.required<boolean>();
  readonly prediction = model.required<string>();
  readonly ran = output<number>();
  readonly cleared = output();
  readonly exported = output();

  private readonly format = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
  protected readonly figure = (figure: number): string => this.format.format(figure);
  protected readonly runs = [1, 10, 100, 1000];
  protected readonly total = computed(() => totalOf(this.tally()?.counts ?? []));
  protected readonly chance = computed(() =>
    itemAt(this.experiment().trial.chances, this.experiment().watched),
  );
  private readonly reading = computed(() => parsePrediction(this.prediction()));
  protected readonly problem = computed(() =>
    this.reading().ok ? null : $localize`Enter a number from 0 to 100.`,
  );
  protected readonly predicted = computed(() => {
    const reading = this.reading();
    return reading.ok ? reading.value : null;
  });

  protected readonly tallies = computed(() => {
    const { labels, trial } = this.experiment();
    return labels.map((label, result) => ({
      label,
      chance: itemAt(trial.chances, result),
      count: this.tally()?.counts[result] ?? 0,
    }));
  });

  /** It waits for a run to end, so that a screen reader says it once. */
  protected readonly verdict = computed(() => {
    if (this.isRunning()) return $localize`Running…`;
    if (this.total() === 0) return $localize`Predict first. The odds show once you run it.`;
    const { label, count } = itemAt(this.tallies(), this.experiment().watched);
    const [predicted, share] = [this.predicted(), this.figure((100 * count) / this.total())];
    return sentences(
      $localize`${label}:result:: ${this.figure(count)}:count: of ${this.figure(this.total())}:total:, which is ${share}:share: in 100.`,
      $localize`The odds say ${this.figure(100 * this.chance())}:odds:.`,
      predicted === null ? null : $localize`You said ${this.figure(predicted)}:prediction:.`,
    );
  });
}
