export { BOARD_SIDE, boardAfter, pointsOf } from './play/board';
export { Square } from './play/square';
export { TOSSES_PER_GAME, tossesLeft, totalOf, type PennyPitchState, type Toss } from './play/toss';
export { pennyPitchRules, type PennyPitchMove, type PennyPitchSetup } from './rules';
