import { accept, MATCH_SIZE, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import * as v from 'valibot';
import { QUIRK_IDS, type QuirkId } from '../rivals/quirks';
import { RIVAL_IDS, RIVAL_MATCH, type RivalId } from '../rivals/rivals';
import { FORMAT_IDS, type FormatId } from './match-format';
import { VARIANT_IDS, type VariantId } from './variant';

const MAX_LENGTH = 99;

/** What the player chooses before a match. */
export interface MatchSetup {
  readonly variant: VariantId;
  readonly format: FormatId;
  /** The N of "N rounds" or "first to N". */
  readonly length: number;
  /** How many people play each other. Without it, one plays the computer. */
  readonly players?: number;
  /** Who plays in place of the computer. */
  readonly rival?: RivalId;
  /** The habit that the rival was dealt. */
  readonly quirk?: QuirkId;
}

/** What a first visit offers: the classic game over three rounds. */
export const DEFAULT_SETUP: MatchSetup = { variant: 'classic', format: 'rounds', length: 3 };

const lengthSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LENGTH));

const playersSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(MATCH_SIZE.least),
  v.maxValue(MATCH_SIZE.most),
);
const optionEntries = {
  variant: v.picklist(VARIANT_IDS),
  format: v.picklist(FORMAT_IDS),
  length: lengthSchema,
  rival: v.exactOptional(v.picklist(RIVAL_IDS)),
};

/** Checks what the player chose, and picks it out of a setup. */
export const optionsSchema: v.GenericSchema<MatchSetup> = v.object(optionEntries);

/** Checks a setup that comes back from storage. */
export const setupSchema: v.GenericSchema<MatchSetup> = v.pipe(
  v.object({
    ...optionEntries,
    players: v.exactOptional(playersSchema),
    quirk: v.exactOptional(v.picklist(QUIRK_IDS)),
  }),
  v.check(({ rival, quirk, variant, players }) =>
    rival ? quirk !== undefined && variant === RIVAL_MATCH.variant && !players : !quirk,
  ),
);

/** Why some text is no length of a match. */
export type LengthRefusal = Message<'bad-length', { most: number }>;

/** Reads the length of a match as the player typed it, in plain digits. */
export function parseLength(text: string): Verdict<number, LengthRefusal> {
  const length = Number(text);
  return /^\d+$/.test(text.trim()) && v.is(lengthSchema, length)
    ? accept(length)
    : refuse({ kind: 'bad-length', figures: { most: MAX_LENGTH } });
}
