export { FACES, type Face } from './face';
export { endingOf, type Ending } from './final/ending';
export {
  createLayout,
  extentOf,
  findLayoutFault,
  LAYOUT_LIMITS,
  layoutSchema,
  shapeOf,
  type Layout,
  type Place,
} from './layout';
export {
  exposedTiles,
  fullBoard,
  isExposed,
  isOnBoard,
  tilesOnBoard,
  type Board,
} from './play/board';
export { clickTile, type Click } from './play/click';
export { mahjongRules, type MahjongMove, type MahjongState } from './rules';
export { findClearingOrder } from './startup/clearing-order';
export { deal } from './startup/deal';
export {
  mahjongOptionsSchema,
  type Dealing,
  type MahjongOptions,
  type MahjongSetup,
} from './startup/setup';
