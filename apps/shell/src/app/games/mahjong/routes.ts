import { provideMahjong } from '@parlour/mahjong/controller';
import { mahjongGuide } from '@parlour/mahjong/view';
import { gameRoutes } from '../game-routes';
import { PlayPage } from './play-page';
import { StartupPage } from './startup-page';
import { provideTileFaces } from './tile-faces';

/** The screens under `#/mahjong`. */
export default gameRoutes(
  [...provideMahjong(), provideTileFaces()],
  mahjongGuide,
  {
    startup: StartupPage,
    play: PlayPage,
    final: () => import('./final-page'),
    replay: () => import('./replay-page'),
    overview: () => import('./overview-page'),
    overStartup: [
      {
        path: 'gallery',
        title: $localize`Layouts · Mahjong solitaire · Parlour`,
        loadComponent: () => import('./gallery-page'),
      },
    ],
  },
  [
    {
      path: 'editor',
      title: $localize`Layout editor · Mahjong solitaire · Parlour`,
      loadChildren: () => import('./editor-page'),
    },
  ],
);
