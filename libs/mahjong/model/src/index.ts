export { mahjongDealer } from './dealer';
export type { Help, Notice, Rating, Review, Solution, SolverFailure } from './advice';
export { DIFFICULTIES, difficultyOf, RATING_GAMES, type Difficulty } from './difficulty';
export { FACES, groupOf, type Face } from './face';
export {
  endingOf,
  LOSSES,
  secondsOf,
  wasHelped,
  type Ending,
  type MahjongSummary,
} from './final/ending';
export {
  createLayout,
  describeKey,
  extentOf,
  keyOf,
  LAYOUT_LIMITS,
  layoutSchema,
  shapeOf,
  type Layout,
  type LayoutFault,
  type Place,
} from './layout';
export { neighboursOf, pilesUnder, type Neighbours } from './neighbours';
export {
  exposedTiles,
  fullBoard,
  isExposed,
  isOnBoard,
  openPairCount,
  openPairs,
  removePair,
  tilesOnBoard,
  type Board,
  type Pair,
} from './play/board';
export { movesUpTo } from './final/second-try';
export { clickTile, type Click } from './play/click';
export { boardAlong, trailOf, type Trail } from './play/history';
export type { MahjongMove } from './play/move';
export { mahjongRules, type MahjongState } from './rules';
export { findClearingOrder } from './startup/clearing-order';
export { deal, type DealRefusal } from './startup/deal';
export type { LayoutReport, OpenedLayouts } from './startup/library';
export { type Dealing, type MahjongOptions, type MahjongSetup, type Mode } from './startup/setup';
export { TILE_SETS, type TableName, type TileSet } from './tile-set';
