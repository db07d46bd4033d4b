export { roundsToPlay, tallyOf, type Match, type MatchState, type Showdown } from './play/match';
export { rockPaperScissorsRules } from './rules';
export { FORMATS, type FormatId } from './startup/match-format';
export { DEFAULT_SETUP, parseLength, type MatchSetup } from './startup/setup';
export {
  VARIANT_IDS,
  VARIANTS,
  type Throw,
  type Variant,
  type VariantId,
  type Victory,
} from './startup/variant';
