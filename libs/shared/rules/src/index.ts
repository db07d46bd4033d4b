export {
  createDice,
  dailySeed,
  drawAt,
  parseSeed,
  shuffled,
  type Dice,
  type SeedRefusal,
} from './chance';
export {
  compareOutcomes,
  highestFirst,
  pointsOutcome,
  type GameRules,
  type Outcome,
  type Points,
} from './contract';
export { optionsAsSetup, type Dealer } from './dealer';
export { framesOf, type Frame } from './frames';
export { itemAt } from './item-at';
export type { KeptDraft } from './kept-draft';
export type { Message } from './message';
export { charactersOf, foldName, initialsOf, parseName, type NameRefusal } from './name';
export {
  FACES,
  freshFace,
  GUEST,
  playerBehind,
  playersBehind,
  type Owner,
  playerNamed,
  playerWithId,
  type Player,
  type StoredPlayer,
} from './player';
export {
  headerAt,
  headersBeside,
  headToHeads,
  MATCH_SIZE,
  nextTurnOf,
  outcomeAt,
  type HeadToHead,
} from './match';
export { addDays, isDay, streakOf } from './streak';
export {
  advance,
  begin,
  makeMove,
  nextSecond,
  replay,
  type GameRecord,
  type Progress,
  type ReplayRefusal,
} from './progress';
export {
  continues,
  hasBegun,
  isResumable,
  withMovesFirst,
  type PlayedGame,
  type Save,
} from './save';
export type { GameResult, Standing, Table } from './score';
export {
  recordOfRival,
  SEEDINGS,
  claimedAs,
  handedOver,
  headerOf,
  involves,
  namesIn,
  type Entry,
  type Seat,
  type Rival,
  type Seeding,
  type GameHeader,
} from './header';
export type { Bookmark, HistoryPage, ListedTable, PastResult } from './scoreboard';
export type { Trial } from './trial';
export { accept, refuse, type Verdict } from './verdict';
