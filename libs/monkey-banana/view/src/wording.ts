import {
  BANANA_TIME,
  BANANAS_TO_WIN,
  FULL_CLOCK,
  GAME_TIME,
  SPARE_STEPS,
  type Direction,
  wayOf,
  type Chase,
  type Ghost,
  type Mode,
} from '@parlour/monkey-banana/model';
import { summariseChase } from '@parlour/monkey-banana/wording';
import { compareOutcomes, type Outcome } from '@parlour/shared/rules';
import { nameOfPlayer } from '@parlour/shared/wording';

/** How to steer, which is the same in every mode. */
export const STEERING = $localize`Tap where the monkey is to go. Or use the arrows, or swipe.`;

/** What a ghost is, in any mode. */
export const GHOSTS = $localize`In a challenge or a race, a ghost runs the earlier game. It cannot touch you or your bananas.`;

/** What the screens call each mode. */
export const MODE_NAMES: Readonly<Record<Mode, string>> = {
  classic: $localize`Classic`,
  untimed: $localize`Untimed`,
  endless: $localize`Endless`,
  journey: $localize`Journey`,
};

/** The four ways, as they read within a sentence. */
export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  up: $localize`up`,
  down: $localize`down`,
  left: $localize`left`,
  right: $localize`right`,
};

/** Each mode's goal, and then its catch. */
export const RULES: Readonly<Record<Mode, readonly [string, string]>> = {
  classic: [
    $localize`Reach ${BANANAS_TO_WIN}:bananasToWin: bananas within ${GAME_TIME / 1000}:seconds: seconds to win.`,
    $localize`A banana moves if you leave it for ${BANANA_TIME / 1000}:seconds: seconds.`,
  ],
  untimed: [
    $localize`Reach ${BANANAS_TO_WIN}:bananasToWin: bananas before your steps run out. The bananas wait.`,
    $localize`You have ${SPARE_STEPS}:spareSteps: steps more than the shortest way needs. The more you keep, the better.`,
  ],
  endless: [
    $localize`Eat all the bananas you can. You have ${FULL_CLOCK / 1000}:seconds: seconds, and each banana adds time.`,
    $localize`More things get in your way, and bananas add less time. You can always reach them.`,
  ],
  journey: [
    $localize`Eat every banana, in as few steps as you can. The shortest way earns 3 stars.`,
    $localize`There is no clock. Later levels have ice, gates and crabs.`,
  ],
};

/** The steps from the monkey to the banana, round any obstacles: "3 left, 5 up". */
export function describeWay(chase: Chase, mostLegs = Infinity): string {
  const legs = wayOf(chase).map(({ steps, direction }) => `${steps} ${DIRECTION_NAMES[direction]}`);
  return (legs.length > mostLegs ? [...legs.slice(0, mostLegs), $localize`and on`] : legs).join(
    ', ',
  );
}

/** Whose ghost it is. */
export function nameOf({ player }: Ghost): string {
  return $localize`${nameOfPlayer(player)}:player:’s ghost`;
}

/** How a game that has ended compares with the whole of its ghost's. */
export function describeRace(outcome: Outcome, ghost: Ghost): string {
  const order = compareOutcomes(outcome, ghost.outcome);
  if (order === 0) return $localize`A tie with ${nameOf(ghost)}:name:.`;
  const summary = summariseChase(ghost.outcome);
  return order < 0
    ? $localize`You beat ${nameOf(ghost)}:name:, which ate ${summary}:summary:.`
    : $localize`${nameOf(ghost)}:name: did better, with ${summary}:summary:.`;
}
