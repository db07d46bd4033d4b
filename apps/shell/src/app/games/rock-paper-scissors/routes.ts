import { provideRockPaperScissors } from '@parlour/rock-paper-scissors/controller';
import { gameRoutes } from '../../frames/game-routes';
import { FinalPage } from './final-page';
import { PlayPage } from './play-page';
import { StartupPage } from './startup-page';

/** The screens under `#/rock-paper-scissors`. */
export default gameRoutes(provideRockPaperScissors(), {
  startup: StartupPage,
  play: PlayPage,
  final: FinalPage,
});
