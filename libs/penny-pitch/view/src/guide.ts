import { type PennyPitchSetup, type PennyPitchState } from '@parlour/penny-pitch/model';
import type { Guide } from '@parlour/shared/ui';
import { ALL_RULES, MODE_NAMES, narrate } from './wording';

/** The rules and keys, as the help gives them. */
export const pennyPitchGuide: Guide<PennyPitchSetup, PennyPitchState> = {
  rules: ALL_RULES,
  keys: [
    { keys: ['T'], action: $localize`Toss` },
    { keys: ['X'], action: $localize`Reset` },
    { keys: ['C'], action: $localize`Continue, after the last toss` },
    { keys: ['←', '↑', '↓', '→'], action: $localize`Choose a square, in Aim or Fairground` },
    { keys: ['Enter'], action: $localize`Toss at the chosen square` },
  ],
  touch: [
    $localize`Tap "Toss" to toss a penny.`,
    $localize`In Aim or Fairground, tap a square first.`,
  ],
  describe: ({ mode, players }) => {
    const name = MODE_NAMES[mode];
    return players ? $localize`${name}:name:, ${players}:players: players` : name;
  },
  narrate,
  measure: ({ mode }) => (mode === 'classic' ? null : undefined),
};
