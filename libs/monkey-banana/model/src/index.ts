export { BANANA_TIME, BANANAS_TO_WIN } from './play/banana';
export { SPARE_STEPS } from './play/budget';
export { GAME_TIME, spareStepsOf, type Chase } from './play/chase';
export { DIRECTIONS, FIELD_SIDE, type Cell, type Direction } from './play/field';
export { monkeyBananaRules } from './rules';
export type { Mode, MonkeyBananaSetup } from './startup/setup';
