import { inject, type Type } from '@angular/core';
import { RedirectCommand, Router, type CanActivateFn, type Routes } from '@angular/router';

import { leave } from '@parlour/arcade/frames';
import { provideRoomGame, SeatController } from '@parlour/rooms/controller';
import { HostApi } from '@parlour/rooms/data';
import type { ClassReport } from '@parlour/shared/ui';
import { HostPage } from './host/host-page';
import { OpeningPage } from './host/opening-page';
import { ProjectorPage } from './host/projector-page';
import { roomProviders as providers } from './player/come-back';
import { JoinPage } from './player/join-page';

import { RoomFrame } from './player/room-frame';
import { RoomPage } from './player/room-page';
import { showResult } from './player/show-result';
import { ReportPage } from './report/report-page';

const isSeated: CanActivateFn = () =>
  inject(SeatController).resume() || inject(Router).createUrlTree(['join']);

/** The host's screen may be on a wall, so a key leaves the address, and the history, at once. */
const takeKey: CanActivateFn = ({ queryParamMap }) => {
  const key = queryParamMap.get('key');
  if (key === null) return true;
  inject(HostApi).keep(key);
  return new RedirectCommand(inject(Router).createUrlTree(['host']), { replaceUrl: true });
};

/** The screens under `#/join`, `#/room` and `#/host`. */
export const roomRoutes: Routes = [
  {
    path: '',
    providers,
    children: [
      { path: 'join', title: $localize`Join a room · Parlour`, component: JoinPage },
      { path: 'join/:code', title: $localize`Join a room · Parlour`, component: JoinPage },
      {
        path: 'room',
        title: $localize`Room · Parlour`,
        component: RoomPage,
        canActivate: [isSeated],
      },
      {
        path: 'host',
        title: $localize`Host · Parlour`,
        component: HostPage,
        canActivate: [takeKey],
        runGuardsAndResolvers: 'always',
      },
      { path: 'host/:room', title: $localize`Host · Parlour`, component: ProjectorPage },
    ],
  },
];

/** The screens under `#/<game>/room`: the game's own `play` screen in a room, and the host's two. */
export function gameRoomRoutes(
  play: Type<unknown>,
  report?: () => Promise<{ classReport: ClassReport }>,
): Routes {
  return [
    {
      path: '',
      providers: [providers, provideRoomGame()],
      children: [
        { path: 'open', component: OpeningPage },
        { path: 'result', canActivate: [showResult], children: [] },
        {
          path: 'report',
          title: $localize`Report · Parlour`,
          component: ReportPage,
          resolve: { extra: async () => (await report?.())?.classReport },
        },
        {
          path: '',
          component: RoomFrame,
          data: { play },
          canActivate: [isSeated],
          canDeactivate: [leave],
        },
      ],
    },
  ];
}
