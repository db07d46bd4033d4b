export { provideReplay } from './providers';
export { ReplayController } from './replay.controller';
