export { provideWordScramble } from './providers';
export { WordScrambleController } from './word-scramble.controller';
