export { WordScrambleFinal } from './word-scramble-final';
export { WordScrambleReplay } from './word-scramble-replay';
