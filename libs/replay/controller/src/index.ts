export { provideReplay } from './providers';
export { ReplayController } from './replay.controller';
export { LentGame } from './lent-game';
