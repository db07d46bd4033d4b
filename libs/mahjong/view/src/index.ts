export { MahjongFinal } from './final/mahjong-final';
export { MahjongPlay } from './play/mahjong-play';
export { MahjongStartup } from './startup/mahjong-startup';
export { OpenedReport } from './startup/opened-report';
export { WinningLine } from './final/winning-line';
export { mahjongGuide } from './guide';
export { MahjongReplay } from './replay/mahjong-replay';
