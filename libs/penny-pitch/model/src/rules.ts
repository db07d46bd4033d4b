import { accept, counted, highestFirst, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { toss, tossesLeft, totalOf, type PennyPitchState } from './play/toss';

/** There is one way to play, which has a name so that records can tell it from others. */
export interface PennyPitchSetup {
  readonly mode: 'classic';
}

/** The one thing a player can do. */
export type PennyPitchMove = 'toss';

/** Penny Pitch: toss twenty pennies, and score each square the first time that it is hit. */
export const pennyPitchRules: GameRules<PennyPitchSetup, PennyPitchState, PennyPitchMove> = {
  id: 'penny-pitch',
  version: 1,
  setupSchema: v.object({ mode: v.literal('classic') }),
  moveSchema: v.literal('toss'),
  start: (_setup, seed) => ({ seed, tosses: [] }),
  play: (state) => accept(toss(state)),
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
