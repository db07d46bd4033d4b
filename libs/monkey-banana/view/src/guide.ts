import type { MonkeyBananaSetup, MonkeyBananaState } from '@parlour/monkey-banana/model';
import type { Guide } from '@parlour/shared/ui';
import { describeStep, IDEAS } from './journey/commentary';
import { measureOf } from './measure';
import { narrate } from './replay/narrate';
import { GHOSTS, MODE_NAMES, RULES, STEERING } from './wording';

/** The rules and keys, as the help gives them. */
export const monkeyBananaGuide: Guide<MonkeyBananaSetup, MonkeyBananaState> = {
  rules: [
    $localize`Classic: ${RULES.classic.join(' ')}:classic:`,
    $localize`Untimed: ${RULES.untimed.join(' ')}:untimed:`,
    $localize`Endless: ${RULES.endless.join(' ')}:endless:`,
    $localize`Journey: ${RULES.journey.join(' ')}:journey:`,
    GHOSTS,
  ],
  rulesFor: ({ mode }) =>
    mode === 'journey'
      ? [RULES.journey[0], STEERING, ...IDEAS.map(({ tip }) => tip)]
      : [...RULES[mode], STEERING, GHOSTS],
  keys: [
    { keys: ['↑', 'W'], action: $localize`Step up` },
    { keys: ['←', 'A'], action: $localize`Step left` },
    { keys: ['↓', 'S'], action: $localize`Step down` },
    { keys: ['→', 'D'], action: $localize`Step right` },
    { keys: ['B'], action: $localize`Find the banana` },
    { keys: ['R'], action: $localize`Play, or restart` },
  ],
  touch: [
    $localize`Tap where the monkey is to go, or swipe.`,
    $localize`Tap the round banana button to find the banana.`,
    $localize`For arrows to press, turn on "Arrow pad" in Settings.`,
  ],
  describe: (setup) =>
    setup.mode === 'journey'
      ? $localize`Journey, level ${setup.level}:level:`
      : MODE_NAMES[setup.mode],
  narrate: (before, after) => {
    if ('level' in after) return describeStep(after);
    return 'level' in before ? '' : narrate(before, after);
  },
  measure: measureOf,
};
