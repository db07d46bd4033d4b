export { WordScrambleFinal } from './final/word-scramble-final';
export { WordScramblePlay } from './play/word-scramble-play';
export { WordScrambleReplay } from './replay/word-scramble-replay';
export { WordScrambleStartup } from './startup/word-scramble-startup';
export { wordScrambleGuide } from './guide';
