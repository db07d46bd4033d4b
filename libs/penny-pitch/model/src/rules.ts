import {
  accept,
  itemAt,
  MATCH_SIZE,
  pointsOutcome,
  refuse,
  type GameRules,
  type Message,
  type Points,
} from '@parlour/shared/rules';
import * as v from 'valibot';
import { SQUARE_COUNT } from './play/board';
import { SPECIALS, type Prize } from './play/fairground';
import {
  MODES,
  toss,
  tossAt,
  tossesLeft,
  totalsOf,
  type Mode,
  type PennyPitchState,
} from './play/toss';

/** The mode is all that there is to choose. */
export interface PennyPitchSetup {
  readonly mode: Mode;
  /** How many people share the board, in a match. */
  readonly players?: number;
  /** What was dealt for a fairground. */
  readonly board?: readonly Prize[];
}

/** A classic toss, or in the other modes a toss at a square. Choosing the square is no move by itself. */
export type PennyPitchMove = 'toss' | { readonly aim: number };

/** Checks what the player chose, and picks it out of a setup. */
export const optionsSchema = v.object({ mode: v.picklist(MODES) });

const playersSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(MATCH_SIZE.least),
  v.maxValue(MATCH_SIZE.most),
);
const squareSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SQUARE_COUNT - 1));

const pointsSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10));
const boardSchema = v.pipe(
  v.array(v.union([pointsSchema, v.picklist(SPECIALS)])),
  v.length(SQUARE_COUNT),
);
const setupSchema = v.pipe(
  v.object({
    ...optionsSchema.entries,
    players: v.exactOptional(playersSchema),
    board: v.exactOptional(boardSchema),
  }),
  v.check(({ mode, board }) => (mode === 'fairground') === (board !== undefined)),
);

/** Penny Pitch: toss twenty pennies, and score each square the first time that it is hit. */
export const pennyPitchRules: GameRules<
  PennyPitchSetup,
  PennyPitchState,
  PennyPitchMove,
  Message<'aimed' | 'unaimed'>,
  Points
> = {
  id: 'penny-pitch',
  version: 1,
  setupSchema,
  moveSchema: v.union([v.literal('toss'), v.object({ aim: squareSchema })]),
  sharedBoard: {
    setupFor: (setup, players) => ({ ...setup, players }),
    outcomes: (state) => totalsOf(state).map(pointsOutcome),
  },
  start: (setup, seed) => ({ ...setup, seed, tosses: [] }),
  play(state, move) {
    if (state.mode === 'classic') {
      return move === 'toss' ? accept(toss(state)) : refuse({ kind: 'aimed' });
    }
    return move === 'toss' ? refuse({ kind: 'unaimed' }) : accept(tossAt(state, move.aim));
  },
  outcome: (state) => (tossesLeft(state) > 0 ? null : pointsOutcome(itemAt(totalsOf(state), 0))),
  soFar: (state) => pointsOutcome(itemAt(totalsOf(state), 0)),
  isLuck: ({ mode }) => mode === 'classic',
  category: ({ mode, players }) => (players ? `${mode}/${players}` : mode),
};
