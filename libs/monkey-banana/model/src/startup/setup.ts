import * as v from 'valibot';

const MODES = ['classic', 'untimed'] as const;

/** `classic` is played against the clock, and `untimed` on a budget of steps. */
export type Mode = (typeof MODES)[number];

/** What the player chooses. Everything else about a game follows from its seed. */
export interface MonkeyBananaSetup {
  readonly mode: Mode;
}

/** Checks a setup that comes back from storage. */
export const setupSchema: v.GenericSchema<MonkeyBananaSetup> = v.object({
  mode: v.picklist(MODES),
});
