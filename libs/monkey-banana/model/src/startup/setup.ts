import * as v from 'valibot';
import { LEVELS } from '../journey/levels';

const CHASES = ['classic', 'untimed', 'endless'] as const;

/** `classic` is against the clock, `untimed` on a budget of steps, and `endless` has no goal. */
export interface ChaseSetup {
  readonly mode: (typeof CHASES)[number];
}

/** What the player chooses. Everything else about a game follows from its seed or its level. */
export type MonkeyBananaSetup = ChaseSetup | { readonly mode: 'journey'; readonly level: number };

/** One of the chases, or the journey. */
export type Mode = MonkeyBananaSetup['mode'];

/** Checks a setup that comes back from storage. */
export const setupSchema: v.GenericSchema<MonkeyBananaSetup> = v.union([
  v.object({ mode: v.picklist(CHASES) }),
  v.object({
    mode: v.literal('journey'),
    level: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LEVELS.length)),
  }),
]);

/** Whether a mode is played against the clock, and not by its steps. */
export function isTimed({ mode }: MonkeyBananaSetup): boolean {
  return mode === 'classic' || mode === 'endless';
}
