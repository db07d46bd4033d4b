import {
  BANANA_TIME,
  BANANAS_TO_WIN,
  GAME_TIME,
  SPARE_STEPS,
  type Chase,
  type Mode,
} from '@parlour/monkey-banana/model';

/** How to steer, which is the same in every mode. */
export const STEERING = 'Move with the arrow keys, with W, A, S and D, by swiping, or on the pad.';

/** Each mode's goal, and then its catch. */
export const RULES: Readonly<Record<Mode, readonly [string, string]>> = {
  classic: [
    `Reach ${BANANAS_TO_WIN} bananas within ${GAME_TIME / 1000} seconds to win.`,
    `A banana that is left for ${BANANA_TIME / 1000} seconds moves elsewhere.`,
  ],
  untimed: [
    `Reach ${BANANAS_TO_WIN} bananas before your steps run out. The bananas wait.`,
    `You have ${SPARE_STEPS} steps more than a perfect route needs. The more you keep, the better.`,
  ],
};

/** The steps from the monkey to the banana: "3 left, 5 up". */
export function describeWay({ monkey, banana }: Chase): string {
  const across = banana.cell.column - monkey.cell.column;
  const down = banana.cell.row - monkey.cell.row;
  return [leg(across, 'left', 'right'), leg(down, 'up', 'down')].filter(Boolean).join(', ');
}

function leg(steps: number, back: string, forth: string): string {
  return steps === 0 ? '' : `${Math.abs(steps)} ${steps < 0 ? back : forth}`;
}
