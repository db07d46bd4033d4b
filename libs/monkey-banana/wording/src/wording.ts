import type { MonkeyBananaSummary, StepRefusal } from '@parlour/monkey-banana/model';
import { decimal, wordsFor } from '@parlour/shared/wording';
import { countBananas, countStars, countSteps } from './counts';

/** How a game ended, as a top ten shows it. */
export const summariseChase = wordsFor<MonkeyBananaSummary>({
  eaten: ({ bananas, isTapped }) => steered(countBananas(bananas), isTapped),
  'in-time': ({ bananas, milliseconds, isTapped }) =>
    steered(
      $localize`${countBananas(bananas)}:bananas: in ${decimal(milliseconds / 1000, 2)}:seconds: s`,
      isTapped,
    ),
  'in-budget': ({ bananas, steps, isTapped }) =>
    steered(
      $localize`${countBananas(bananas)}:bananas: with ${countSteps(steps)}:steps: to spare`,
      isTapped,
    ),
  stars: ({ stars, steps, isTapped }) =>
    steered($localize`${countStars(stars)}:stars: in ${countSteps(steps)}:steps:`, isTapped),
});

/** Why the monkey did not move. */
export const describeRefusal = wordsFor<StepRefusal>({
  'mid-step': $localize`The monkey is in the middle of a step.`,
  obstacle: $localize`An obstacle is in the way.`,
  edge: $localize`The edge is in the way.`,
  locked: $localize`The gate is shut. Find the key.`,
});

function steered(result: string, isTapped = false): string {
  return isTapped ? $localize`${result}:result:, by tapping` : result;
}
