export { monkeyBananaDealer } from './dealer';
export { MOST_STEPS, starsFor, targetsOf, type Journey } from './journey/journey';
export { LEVELS } from './journey/levels';
export { cellBeside, cellsWith, crabsAt, groundAt, sideOf, type Ground } from './journey/map';
export { BANANA_TIME, BANANAS_TO_WIN } from './play/banana';
export { SPARE_STEPS } from './play/budget';
export {
  GAME_TIME,
  hasWon,
  spareStepsOf,
  timeLimitOf,
  type Chase,
  type StepRefusal,
} from './play/chase';
export { FULL_CLOCK } from './play/endless';
export {
  DIRECTIONS,
  FIELD_SIDE,
  isAmong,
  stepsBetween,
  type Cell,
  type Direction,
} from './play/field';
export { footprintsBy, ghostAfter, momentOf, trackOf, type Ghost, type Track } from './play/ghost';
export { tapped } from './play/move';
export { goalOf, isOffCourse, stepToward } from './play/walk-to';
export { wayOf } from './play/way';
export { monkeyBananaRules, type MonkeyBananaState, type MonkeyBananaSummary } from './rules';
export { isTimed, type Mode, type MonkeyBananaSetup } from './startup/setup';
