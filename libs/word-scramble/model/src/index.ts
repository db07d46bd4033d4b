export { wordScrambleDealer, type WordContent } from './dealer';
export { pointsOf, scoreOf, type Score } from './element/score';
export { parseUser, type InitialsRefusal } from './element/user';
export { WordDatabaseError } from './exception/word-database-error';
export {
  capitalsOf,
  directionOf,
  isLetter,
  lettersOf,
  spellingOf,
  tidyText,
  tidyWord,
  withMarks,
} from './letters';

export { wordsIn, type DealRefusal } from './own/deal-list';
export { guessLanguage } from './own/language';
export { listDraftSchema, type Corrections, type ListDraft, type Role } from './own/list-draft';
export { createListScrambler } from './own/list-scrambler';
export {
  labelOf,
  LIST_LIMITS,
  LIST_TERMS,
  shortened,
  type ListEntry,
  type ListLabel,
  type OwnList,
  type WordFault,
} from './own/own-list';
export {
  keyOf,
  LIST_MARK,
  readSharedList,
  writeSharedList,
  type SharedList,
} from './own/shared-list';
export { progressOf, wordsToLearn, type ListProgress } from './own/progress';
export { vetDictation, vetWords } from './own/vetting';
export type { Mistake } from './play/list-answer';
export {
  markedWordsOf,
  markOf,
  practiceAfter,
  practiceOf,
  type Mark,
  type MarkedWord,
} from './play/marks';
export { rearrange } from './play/rearrange';
export {
  lettersRight,
  pointsOnOffer,
  puzzleOf,
  SKIP_SECONDS,
  type Attempt,
  type MoveRefusal,
  type Round,
} from './play/round';
export { categoriesOf, wordScrambleRules, type RoundSummary, type WordScrambleMove } from './rules';
export { createScrambler, type Scrambler } from './scrambler';
export {
  DIFFICULTIES,
  DIFFICULTY_IDS,
  requireDifficulty,
  type DifficultyId,
  type DifficultyRefusal,
} from './startup/difficulty';
export {
  inLanguage,
  languageOf,
  dealWords,
  timeAllowed,
  WORDS_DEALT,
  type ListMode,
  type Mode,
  type WordScrambleOptions,
  type WordScrambleSetup,
  type BuiltInOptions,
  type WordLanguage,
} from './startup/setup';
export { blockedSchema, wordListSchema, type WordList } from './word-list';
