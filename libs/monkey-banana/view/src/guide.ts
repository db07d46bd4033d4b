import type { MonkeyBananaSetup } from '@parlour/monkey-banana/model';
import type { Guide } from '@parlour/shared/ui';
import { measureOf } from './measure';
import { RULES, STEERING } from './wording';

/** The rules and keys, as the help gives them. */
export const monkeyBananaGuide: Guide<MonkeyBananaSetup> = {
  rules: [STEERING, `Classic: ${RULES.classic.join(' ')}`, `Untimed: ${RULES.untimed.join(' ')}`],
  keys: [
    { keys: ['↑', 'W'], action: 'Step up' },
    { keys: ['←', 'A'], action: 'Step left' },
    { keys: ['↓', 'S'], action: 'Step down' },
    { keys: ['→', 'D'], action: 'Step right' },
    { keys: ['B'], action: 'Find the banana' },
    { keys: ['R'], action: 'Play, or restart' },
  ],
  describe: ({ mode }) => (mode === 'classic' ? 'Classic' : 'Untimed'),
  measure: measureOf,
};
