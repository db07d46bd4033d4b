export { BANANA_TIME } from './play/banana';
export { BANANAS_TO_WIN, GAME_TIME, type Chase } from './play/chase';
export { DIRECTIONS, FIELD_SIDE, type Cell, type Direction } from './play/field';
export { monkeyBananaRules, type MonkeyBananaSetup } from './rules';
