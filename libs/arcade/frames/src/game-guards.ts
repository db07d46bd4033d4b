import { inject } from '@angular/core';
import {
  Router,
  type ActivatedRouteSnapshot,
  type CanActivateFn,
  type UrlTree,
} from '@angular/router';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import { readLink, versionOf } from '@parlour/shared/formats';
import { PlaythroughController, SavedGames } from '@parlour/shared/playthrough';

/** Sends for a saved game. The startup screen does not wait for it. */
export function restoreGame({ firstChild }: ActivatedRouteSnapshot): boolean {
  const isReload =
    !inject(Router).navigated && ['play', 'final'].includes(firstChild?.url[0]?.path ?? '');
  inject(SavedGames).restoreLatest({ isReload });
  return true;
}

/** Whatever was still being fetched or dealt for a screen is dropped as it closes. */
export function leave(): boolean {
  inject(PlaythroughController).leave();
  return true;
}

/** A screen that has nothing to show, even from storage, leads to startup. */
export function needs(playthrough: 'current' | 'finished'): CanActivateFn {
  return async ({ queryParams }) => {
    const [controller, router] = [inject(PlaythroughController), inject(Router)];
    await inject(SavedGames).whenRestored();
    // A room's game is played only inside its room's frame.
    const isElsewhere = playthrough === 'current' && controller.isInRoom();
    return (
      (controller[playthrough]() !== null && !isElsewhere) ||
      router.createUrlTree([controller.game.rules.id], { queryParams })
    );
  };
}

/** `?id=` chooses which saved game is played. The address then drops it, as the game may change. */
export const openChosen: CanActivateFn = async ({ queryParamMap }) => {
  const [game, savedGames, router] = [inject(CURRENT_GAME), inject(SavedGames), inject(Router)];
  const id = queryParamMap.get('id');
  if (id === null) return true;
  return router.createUrlTree([game.id, ...((await savedGames.open(id)) ? ['play'] : [])]);
};

/**
 * Lets only links of the present version through. An older one is rewritten. Of one that cannot
 * be read only the version is kept, from which the startup screen tells the player why.
 */
export function checkLink({ queryParams }: ActivatedRouteSnapshot): true | UrlTree {
  const { v, ...given } = queryParams;
  const link = readLink(queryParams);
  const wanted = link.ok ? link.value : {};
  if (JSON.stringify(wanted) === JSON.stringify(given)) return true;
  return inject(Router).createUrlTree([inject(CURRENT_GAME).id], {
    queryParams: { ...wanted, v: link.ok ? versionOf('link') : (v as unknown) },
  });
}
