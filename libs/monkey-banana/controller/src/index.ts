export { MonkeyBananaController } from './monkey-banana.controller';
export { provideMonkeyBanana } from './providers';
