import { accept, counted, highestFirst, type GameRules } from '@parlour/shared/rules';
import * as v from 'valibot';
import { pointsOf } from './element/score';
import { answer, hint, skip, startRound, timeOut, type Round } from './play/round';
import { setupSchema, type WordScrambleSetup } from './startup/setup';

/** What a player can do that changes the round. Shuffling the letters changes only the screen. */
export type WordScrambleMove =
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'skip' }
  | { readonly kind: 'hint' };

/** Word Scramble: unscramble as many words as the time allows, or ten at leisure. */
export const wordScrambleRules: GameRules<WordScrambleSetup, Round, WordScrambleMove> = {
  id: 'word-scramble',
  version: 1,
  setupSchema,
  moveSchema: v.variant('kind', [
    v.object({ kind: v.literal('answer'), text: v.string() }),
    v.object({ kind: v.literal('skip') }),
    v.object({ kind: v.literal('hint') }),
  ]),
  timer: { deadlines: ({ endsAt }) => (endsAt === null ? [] : [endsAt]), expire: timeOut },
  start: startRound,
  play(round, move, at) {
    switch (move.kind) {
      case 'answer':
        return answer(round, move.text);
      case 'skip':
        return accept(skip(round, at));
      case 'hint':
        return hint(round);
    }
  },
  outcome(round) {
    if (!round.isOver) return null;
    const score = pointsOf(round);
    return {
      result: 'finished',
      score,
      rank: [highestFirst(score)],
      summary: counted(score, 'point'),
    };
  },
  category: ({ mode, difficulty }) => (mode === 'classic' ? difficulty : `${difficulty}-${mode}`),
};
