export { followLine } from './follow';
export { reviewLoss } from './review';
export { shuffleBoard, type Shuffle } from './shuffle';
export { solve, solveBoard } from './solve';
export { chooseAtRandom, chooseGreedily, type Chooser } from './players';
export { clears, seedsOfGame, winRateOf } from './win-rate';
