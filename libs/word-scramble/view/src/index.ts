export { WordScrambleFinal } from './final/word-scramble-final';
export { WordScramblePlay } from './play/word-scramble-play';
export { WordScrambleStartup } from './startup/word-scramble-startup';
export { wordScrambleGuide } from './guide';
