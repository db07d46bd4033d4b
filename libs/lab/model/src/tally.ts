import {
  accept,
  drawAt,
  itemAt,
  refuse,
  type Message,
  type Trial,
  type Verdict,
} from '@parlour/shared/rules';
import * as v from 'valibot';

const countsSchema = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));

/** Checks a tally that comes back from storage. */
export const tallySchema = v.object({
  seed: v.number(),
  /** How often each result has come. */
  counts: countsSchema,
  /** The counts as they were along the way, ever further apart, so that the list stays short. */
  history: v.array(countsSchema),
});

/** All the trials of one experiment since it was cleared. */
export type Tally = v.InferOutput<typeof tallySchema>;

/** How many times as many trials each entry of a history has as the one before, at the least. */
const SPACING = 1.04;

/** The most steps in which a run is shown. */
const STEPS = 25;

/** A tally of no trials. Those to come follow from its seed. */
export function emptyTally({ chances }: Trial, seed: number): Tally {
  return { seed, counts: chances.map(() => 0), history: [] };
}

/** How many trials some counts are of. */
export function totalOf(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** A tally with more trials. However they are split into runs, they come out the same. */
export function withTrials(tally: Tally, trial: Trial, more: number): Tally {
  const [counts, history, done] = [[...tally.counts], [...tally.history], totalOf(tally.counts)];
  for (let index = done; index < done + more; index++) {
    const result = trial.run(drawAt(tally.seed, index, 2 ** 32));
    counts[result] = itemAt(counts, result) + 1;
    if (index + 1 >= SPACING * totalOf(history.at(-1) ?? [])) history.push([...counts]);
  }
  return { ...tally, counts, history };
}

/** Splits a run into steps, which are few enough to watch and each too short to hold up a page. */
export function batchesOf(trials: number): number[] {
  const steps = Math.min(trials, STEPS);
  const doneBy = (step: number): number => Math.round((trials * step) / steps);
  return Array.from({ length: steps }, (_, step) => doneBy(step + 1) - doneBy(step));
}

/** Reads how many in 100 a class expects. It need not say. */
export function parsePrediction(text: string): Verdict<number | null, Message<'bad-prediction'>> {
  if (text.trim() === '') return accept(null);
  const figure = Number(
    /^\s*(\d+(?:[.,]\d{1,2})?)\s*%?\s*$/.exec(text.normalize('NFKC'))?.[1]?.replace(',', '.'),
  );
  return figure <= 100 ? accept(figure) : refuse({ kind: 'bad-prediction' });
}
