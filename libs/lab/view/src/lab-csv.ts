import { totalOf } from '@parlour/lab/model';
import { csvOf } from '@parlour/shared/csv';
import type { Experiment } from '@parlour/shared/ui';

/** The table of results as CSV: for each result, its expected and observed counts, and both as percentages. */
export function labCsv({ heading, labels, trial }: Experiment, counts: readonly number[]): string {
  const total = totalOf(counts);
  const rounded = (figure: number): number => Math.round(100 * figure) / 100;
  return csvOf([
    [
      heading,
      $localize`Expected`,
      $localize`Observed`,
      $localize`Expected %`,
      $localize`Observed %`,
    ],
    ...labels.map((label, result) => {
      const [chance = 0, count = 0] = [trial.chances[result], counts[result]];
      return [
        label,
        rounded(chance * total),
        count,
        rounded(100 * chance),
        rounded((100 * count) / total),
      ];
    }),
  ]);
}
