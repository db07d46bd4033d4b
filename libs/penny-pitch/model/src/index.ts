export { pennyPitchDealer } from './dealer';
export { classicDistribution, shareBelow } from './final/distribution';
export { landingsOf } from './final/odds';
export { reviewAims } from './final/skill';
export { oneGame, onePenny, TOTALS } from './final/trials';
export {
  BOARD_SIDE,
  boardAfter,
  CENTRE,
  placeOf,
  pointsOf,
  SQUARE_COUNT,
  stepFrom,
  type Place,
} from './play/board';
export { dealFairground, HOLE_COST, isCovered, type Prize } from './play/fairground';
export { chancesAround } from './play/scatter';
export {
  lastAim,
  prizeOn,
  TOSSES_PER_GAME,
  tossesLeft,
  totalOf,
  totalsOf,
  turnOf,
  type Mode,
  type PennyPitchState,
  type Toss,
} from './play/toss';
export { pennyPitchRules, type PennyPitchMove, type PennyPitchSetup } from './rules';
