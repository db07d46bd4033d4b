export { provideRockPaperScissors } from './providers';
export { RockPaperScissorsController } from './rock-paper-scissors.controller';
