export { MahjongController } from './mahjong.controller';
export { provideMahjong } from './providers';
export { LibraryController } from './startup/library.controller';
export { LinkController } from './startup/link.controller';
export { ReviewController } from './final/review.controller';
export { HelpController } from './play/help.controller';
