export { ListController } from './lists/list.controller';
export { provideWordScramble } from './providers';
export { WordScrambleController } from './word-scramble.controller';
