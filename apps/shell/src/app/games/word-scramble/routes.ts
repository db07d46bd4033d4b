import { provideWordScramble } from '@parlour/word-scramble/controller';
import { wordScrambleGuide } from '@parlour/word-scramble/view';
import { gameRoutes } from '../game-routes';
import { PlayPage } from './play-page';
import { StartupPage } from './startup-page';

/** The screens under `#/word-scramble`. */
export default gameRoutes(
  provideWordScramble(),
  wordScrambleGuide,
  {
    startup: StartupPage,
    play: PlayPage,
    final: () => import('./final-page'),
    replay: () => import('./replay-page'),
    report: () => import('@parlour/word-scramble/report'),
  },
  [
    {
      path: 'lists',
      title: $localize`Own word lists · Word Scramble · Parlour`,
      loadComponent: () => import('./lists-page'),
    },
  ],
);
