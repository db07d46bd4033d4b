import * as v from 'valibot';
import { FACES, type Face } from '../face';
import { layoutSchema, shapeOf, type Layout } from '../layout';

/** Whether a deal is made so that it can be won, or left to chance. */
export type Dealing = 'winnable' | 'random';

/** In `classic` a dead board is a loss. In `relaxed` it can be rewound or shuffled. */
export type Mode = 'classic' | 'relaxed';

/** What the player chooses before a game. */
export interface MahjongOptions {
  readonly layout: Layout;
  readonly dealing: Dealing;
  readonly mode: Mode;
}

/** The options and the deal itself, so that a record outlives any change to dealing. */
export interface MahjongSetup extends MahjongOptions {
  readonly faces: readonly Face[];
}

/** Layouts of one shape share a top ten, with each kind of deal and each mode apart. */
export function categoryOf({ layout, dealing, mode }: MahjongOptions): string {
  return `${shapeOf(layout)}/${dealing}/${mode}`;
}

const optionEntries = {
  layout: layoutSchema,
  dealing: v.picklist(['winnable', 'random']),
  mode: v.picklist(['classic', 'relaxed']),
};

/** Checks options that come back from storage. */
export const mahjongOptionsSchema: v.GenericSchema<MahjongOptions> = v.object(optionEntries);

/** Checks a stored deal, which must have one face for each place. */
export const setupSchema: v.GenericSchema<MahjongSetup> = v.pipe(
  v.object({ ...optionEntries, faces: v.array(v.picklist(FACES)) }),
  v.check(({ layout, faces }) => faces.length === layout.places.length),
);
