export { pointsOf, scoreOf, type Score } from './element/score';
export { parseUser, type User } from './element/user';
export { UnscramblableWordError } from './exception/unscramblable-word-error';
export { WordDatabaseError } from './exception/word-database-error';
export { rearrange } from './play/rearrange';
export {
  placedLetters,
  pointsOnOffer,
  puzzleOf,
  SKIP_SECONDS,
  type Attempt,
  type Round,
} from './play/round';
export { wordScrambleRules, type WordScrambleMove } from './rules';
export { createScrambler, type Scrambler } from './scrambler';
export {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  requireDifficulty,
  type DifficultyId,
} from './startup/difficulty';
export {
  dealWords,
  WORDS_DEALT,
  wordScrambleOptionsSchema,
  type Mode,
  type WordScrambleOptions,
  type WordScrambleSetup,
} from './startup/setup';
export { wordListSchema, type WordList } from './word-list';
