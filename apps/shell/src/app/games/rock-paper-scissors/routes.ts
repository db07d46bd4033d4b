import { provideRockPaperScissors } from '@parlour/rock-paper-scissors/controller';
import { rockPaperScissorsGuide } from '@parlour/rock-paper-scissors/view';
import { gameRoutes } from '../game-routes';
import { PlayPage } from './play-page';
import { StartupPage } from './startup-page';

/** The screens under `#/rock-paper-scissors`. */
export default gameRoutes(provideRockPaperScissors(), rockPaperScissorsGuide, {
  startup: StartupPage,
  play: PlayPage,
  final: () => import('./final-page'),
  replay: () => import('./replay-page'),
  report: () => import('@parlour/rock-paper-scissors/report'),
  lab: () => import('@parlour/rock-paper-scissors/lab'),
});
