import { inject } from '@angular/core';
import { Router, type CanActivateFn } from '@angular/router';
import { SeatController } from '@parlour/rooms/controller';
import { PlaythroughController } from '@parlour/shared/playthrough';

/** Leads to the final screen of the round's game. After a reload, its board has to fetch that first. */
export const showResult: CanActivateFn = () => {
  const { finished, game } = inject(PlaythroughController);
  const isAtHand = finished()?.id === inject(SeatController).gameId();
  return inject(Router).createUrlTree([game.rules.id, isAtHand ? 'final' : 'room'], {
    queryParams: isAtHand ? {} : { then: 'final' },
  });
};
