import { oneGame, onePenny, TOTALS } from '@parlour/penny-pitch/model';
import type { Experiment } from '@parlour/shared/ui';
import { countPoints } from '@parlour/shared/wording';

const ASKED_TOTAL = 20;

/** Where one penny lands, and what twenty come to. */
export const experiments: readonly Experiment[] = [
  {
    id: 'one-penny',
    name: $localize`One penny`,
    trial: onePenny(),
    heading: $localize`Square`,
    labels: [$localize`Outer ring`, $localize`Inner ring`, $localize`Centre`],
    question: $localize`A board has 16 outer squares, 8 inner ones and a centre. How many pennies in 100 will land on the inner ring?`,
    watched: 1,
  },
  {
    id: 'twenty-pennies',
    name: $localize`A whole game`,
    trial: oneGame(),
    heading: $localize`Total`,
    labels: TOTALS.map((total, index) => {
      if (index === 0) return $localize`${total}:total: or less`;
      return index === TOTALS.length - 1 ? $localize`${total}:total: or more` : countPoints(total);
    }),
    question: $localize`How many games in 100 will score exactly ${ASKED_TOTAL}:total:?`,
    watched: TOTALS.indexOf(ASKED_TOTAL),
  },
];
