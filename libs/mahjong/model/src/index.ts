export { FACES, type Face } from './face';
export { endingOf, secondsOf, type Ending } from './final/ending';
export {
  createLayout,
  extentOf,
  findLayoutFault,
  keyOf,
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
  categoryOf,
  mahjongOptionsSchema,
  type Dealing,
  type MahjongOptions,
  type MahjongSetup,
} from './startup/setup';
export type { ListedLayout, OpenedLayouts } from './startup/library';
export { TILE_SETS, type TileSet } from './tile-set';
