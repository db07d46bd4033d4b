import { itemAt, type GameRules, type Message } from '@parlour/shared/rules';
import * as v from 'valibot';
import { outcomeOf, outcomesOf, type MatchSummary } from './final/outcome';
import { pickInTurn, roundsLeftIn, type Contest } from './play/contest';
import { seal, showHands, type MatchState } from './play/match';
import { setupSchema, type MatchSetup } from './startup/setup';
import { THROWS, type Throw } from './startup/variant';

/** A match against the computer, or a contest between people. */
export type RockPaperScissorsState = MatchState | Contest;

/** Rock Paper Scissors, against a computer that throws at random, a rival or people. A move is a pick. */
export const rockPaperScissorsRules: GameRules<
  MatchSetup,
  RockPaperScissorsState,
  Throw,
  Message<'no-such-throw'>,
  MatchSummary
> = {
  id: 'rock-paper-scissors',
  version: 1,
  setupSchema,
  moveSchema: v.picklist(THROWS),
  sharedBoard: {
    setupFor: ({ variant, format, length }, players) => ({ variant, format, length, players }),
    outcomes: (state) => ('match' in state ? [] : outcomesOf(state)),
  },
  start({ players, ...setup }, seed) {
    if (!players) return seal({ setup, showdowns: [] }, seed);
    return { setup: { ...setup, players }, showings: [], hidden: [] };
  },
  play: (state, pick) => ('match' in state ? showHands(state, pick) : pickInTurn(state, pick)),
  outcome(state) {
    if ('match' in state) return outcomeOf(state.match);
    return roundsLeftIn(state) > 0 ? null : itemAt(outcomesOf(state), 0);
  },
  isLuck: ({ rival }) => !rival,
  category: ({ variant, format, length, players, rival }) =>
    rival ?? [variant, format, length, ...(players ? [players] : [])].join('/'),
};
