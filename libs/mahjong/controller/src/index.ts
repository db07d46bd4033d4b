export { MahjongController } from './mahjong.controller';
export { provideMahjong } from './providers';
export { LibraryController } from './startup/library.controller';
export { LinkController } from './startup/link.controller';
