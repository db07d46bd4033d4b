import { accept, counted, highestFirst, refuse, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { SQUARE_COUNT } from './play/board';
import {
  MODES,
  toss,
  tossAt,
  tossesLeft,
  totalOf,
  type Mode,
  type PennyPitchState,
} from './play/toss';

/** Nothing is dealt, so the mode is all that there is to choose. */
export interface PennyPitchSetup {
  readonly mode: Mode;
}

/** A classic toss, or in Aim a toss at a square. Choosing the square is no move by itself. */
export type PennyPitchMove = 'toss' | { readonly aim: number };

const squareSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SQUARE_COUNT - 1));

/** Penny Pitch: toss twenty pennies, and score each square the first time that it is hit. */
export const pennyPitchRules: GameRules<PennyPitchSetup, PennyPitchState, PennyPitchMove> = {
  id: 'penny-pitch',
  version: 1,
  setupSchema: v.object({ mode: v.picklist(MODES) }),
  moveSchema: v.union([v.literal('toss'), v.object({ aim: squareSchema })]),
  start: ({ mode }, seed) => ({ mode, seed, tosses: [] }),
  play(state, move) {
    if (state.mode === 'classic') {
      return move === 'toss' ? accept(toss(state)) : refuse('A classic toss cannot be aimed.');
    }
    return move === 'toss'
      ? refuse('In Aim, a toss needs a square to aim at.')
      : accept(tossAt(state, move.aim));
  },
  outcome(state) {
    if (tossesLeft(state) > 0) return null;
    const score = totalOf(state);
    return {
      result: 'finished',
      score,
      rank: [highestFirst(score)],
      summary: counted(score, 'point'),
    };
  },
  category: ({ mode }) => mode,
};
