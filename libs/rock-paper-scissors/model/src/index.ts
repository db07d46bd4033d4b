export { rockPaperScissorsDealer } from './dealer';
export { habitsOf, type Habit } from './final/habits';
export { resultOddsOf, throwOddsOf } from './final/odds';
export type { MatchSummary } from './final/outcome';
export { oneMatch, oneThrow } from './final/trials';
export {
  hashOf,
  holdsNextThrow,
  nextEnvelopeNumber,
  sealEnvelope,
  showEnvelopes,
  type Envelope,
  type Envelopes,
  type OpenedEnvelope,
  type SealedEnvelope,
} from './play/envelope';
export { isLastPick, roundsLeftIn, winsIn, type Contest, type Showing } from './play/contest';
export { roundsToPlay, tallyOf, type Match, type MatchState, type Showdown } from './play/match';
export { lessonOf } from './rivals/learner';
export type { QuirkId } from './rivals/quirks';
export { habitKeptIn, nextRivalOf, RIVAL_IDS, RIVAL_MATCH, type RivalId } from './rivals/rivals';
export { rockPaperScissorsRules, type RockPaperScissorsState } from './rules';
export type { FormatId } from './startup/match-format';
export { DEFAULT_SETUP, parseLength, type LengthRefusal, type MatchSetup } from './startup/setup';
export {
  beats,
  VARIANT_IDS,
  VARIANTS,
  type Throw,
  type VariantId,
  type Victory,
} from './startup/variant';
