import { oneMatch, oneThrow } from '@parlour/rock-paper-scissors/model';
import type { Experiment } from '@parlour/shared/ui';

const TIES = {
  heading: $localize`Result`,
  labels: [$localize`Win`, $localize`Tie`, $localize`Loss`],
  watched: 1,
};

/** How it goes for one of two players who both throw at random. */
export const experiments: readonly Experiment[] = [
  {
    ...TIES,
    id: 'one-throw',
    name: $localize`One throw`,
    trial: oneThrow('classic'),
    question: $localize`Two players throw at random. How many throws in 100 will be ties?`,
  },
  {
    ...TIES,
    id: 'lizard-spock',
    name: $localize`Lizard-Spock`,
    trial: oneThrow('lizard-spock'),
    question: $localize`Now there are five hands to pick from. How many throws in 100 will be ties?`,
  },
  {
    id: 'three-rounds',
    name: $localize`Three rounds`,
    trial: oneMatch(),
    heading: $localize`Match`,
    labels: [$localize`Won 3–0`, $localize`Won 2–1`, $localize`Lost 1–2`, $localize`Lost 0–3`],
    question: $localize`You throw at random. How many matches in 100 will you win 3–0?`,
    watched: 0,
  },
];
