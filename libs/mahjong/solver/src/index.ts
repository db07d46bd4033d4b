export { followLine } from './follow';
export { reviewLoss } from './review';
export { shuffleBoard, type Shuffle } from './shuffle';
export { solve, solveBoard } from './solve';
