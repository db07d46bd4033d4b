import { benchScores } from '../bench/scores/bench';
import { check, type Step } from '../ci/steps';

/** Runs the smaller benchmark of scores for its answers. Its times decide nothing. */
export function scoreQuerySteps(): Step[] {
  return [
    check('10,000 results answer every query', async () => {
      await benchScores(['spread'], [10_000]);
    }),
  ];
}
