import {
  accept,
  highestFirst,
  pointsOutcome,
  type GameRules,
  type Message,
  type Points,
  type Verdict,
} from '@parlour/shared/rules';
import * as v from 'valibot';
import { pointsOf } from './element/score';
import type { ListLabel } from './own/own-list';
import {
  answer,
  hint,
  LONGEST_ANSWER,
  skip,
  startRound,
  stopClock,
  timeOut,
  type MoveRefusal,
  type Round,
} from './play/round';
import type { WordScrambleSetup } from './startup/setup';
import { setupSchema } from './startup/setup-schema';

/** What a player can do that changes the round. Shuffling the letters changes only the screen. */
export type WordScrambleMove =
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'skip' }
  | { readonly kind: 'hint'; readonly typed?: string };

/** The points of a round, and the time to spare where that breaks a tie. */
export type RoundSummary = Points | Message<'time-left', { points: number; seconds: number }>;

const answerSchema = v.pipe(v.string(), v.maxLength(LONGEST_ANSWER));

/** Word Scramble: unscramble as many words as the time allows, or ten at leisure. */
export const wordScrambleRules: GameRules<
  WordScrambleSetup,
  Round,
  WordScrambleMove,
  MoveRefusal,
  RoundSummary
> = {
  id: 'word-scramble',
  version: 1,
  setupSchema,
  moveSchema: v.variant('kind', [
    v.object({ kind: v.literal('answer'), text: answerSchema }),
    v.object({ kind: v.literal('skip') }),
    v.object({ kind: v.literal('hint'), typed: v.exactOptional(answerSchema) }),
  ]),
  timer: { deadlines: ({ endsAt }) => (endsAt === null ? [] : [endsAt]), expire: timeOut },
  start: startRound,
  play(round, move, at) {
    const verdict = respond(round, move, at);
    return verdict.ok ? accept(stopClock(verdict.value, at)) : verdict;
  },
  outcome(round) {
    if (!round.isOver) return null;
    const points = pointsOf(round);
    const outcome = pointsOutcome(points);
    if (!('list' in round.setup)) return outcome;

    // A whole class may clear a short list, so equal points rank by the time to spare.
    const seconds = points > 0 ? Math.ceil(round.timeToSpare / 1000) : 0;
    const ranked = { ...outcome, rank: [...outcome.rank, highestFirst(seconds * 1000)] };
    return seconds > 0 ? { ...ranked, kind: 'time-left', figures: { points, seconds } } : ranked;
  },
  soFar: (round) => pointsOutcome(pointsOf(round)),
  category(setup) {
    const words =
      'list' in setup
        ? `list-${setup.list.id}`
        : [setup.difficulty, setup.language ?? []].flat().join('-');
    if (setup.practise) return `${words}-practice`;
    return setup.mode === 'classic' ? words : `${words}-${setup.mode}`;
  },
  // Nobody is sent what a child got wrong, nor the wrong letters that stood there at a hint.
  forSending(move, { mistake, placed }) {
    if (move.kind !== 'hint') return mistake ? null : move;
    const typed = placed.slice(0, -1).join('');
    return { kind: 'hint', ...(move.typed && typed && { typed }) };
  },
};

function respond(round: Round, move: WordScrambleMove, at: number): Verdict<Round, MoveRefusal> {
  switch (move.kind) {
    case 'answer':
      return answer(round, move.text);
    case 'skip':
      return accept(skip(round, at));
    case 'hint':
      return hint(round, move.typed);
  }
}

/** Every category in which a list's results may be. */
export function categoriesOf({ id }: ListLabel): string[] {
  return ['', '-untimed', '-dictation', '-practice'].map((mode) => `list-${id}${mode}`);
}
