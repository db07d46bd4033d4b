import { providePennyPitch } from '@parlour/penny-pitch/controller';
import { pennyPitchGuide } from '@parlour/penny-pitch/view';
import { gameRoutes } from '../game-routes';
import { PlayPage } from './play-page';
import { StartupPage } from './startup-page';

/** The screens under `#/penny-pitch`. */
export default gameRoutes(providePennyPitch(), pennyPitchGuide, {
  startup: StartupPage,
  play: PlayPage,
  final: () => import('./final-page'),
  replay: () => import('./replay-page'),
  report: () => import('@parlour/penny-pitch/report'),
  lab: () => import('@parlour/penny-pitch/lab'),
});
