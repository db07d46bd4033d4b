export { createDice, drawAt, parseSeed, shuffled, type Dice } from './chance';
export {
  accept,
  highestFirst,
  refuse,
  type GameRules,
  type Outcome,
  type Verdict,
} from './contract';
export { decodeText } from './decode-text';
export { itemAt } from './item-at';
export { charactersOf, GUEST, parseName, type Entry } from './player';
export { advance, begin, makeMove, replay, type GameRecord, type Progress } from './progress';
export { clockTime, counted } from './wording';
export { continues, hasBegun, type Save } from './save';
export type { GameResult, Seeding, Standing, Table } from './score';
export type { Bookmark, HistoryPage, ListedTable, PastResult } from './scoreboard';
