import * as v from 'valibot';

const MODES = ['classic', 'untimed', 'endless'] as const;

/** `classic` is against the clock, `untimed` on a budget of steps, and `endless` has no goal. */
export type Mode = (typeof MODES)[number];

/** What the player chooses. Everything else about a game follows from its seed. */
export interface MonkeyBananaSetup {
  readonly mode: Mode;
}

/** Checks a setup that comes back from storage. */
export const setupSchema: v.GenericSchema<MonkeyBananaSetup> = v.object({
  mode: v.picklist(MODES),
});
