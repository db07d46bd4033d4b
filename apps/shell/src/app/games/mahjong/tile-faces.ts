import {
  effect,
  inject,
  provideEnvironmentInitializer,
  type EnvironmentProviders,
} from '@angular/core';
import { TILE_SET } from '@parlour/mahjong/settings';
import { tileSetInUse } from '@parlour/mahjong/view';
import { Settings } from '@parlour/shared/settings';
import { loadSprite } from '@parlour/shared/sprites';

/** Fetches the faces of whichever tile set is chosen, and names tiles by it, for all of Mahjong's screens. */
export function provideTileFaces(): EnvironmentProviders {
  return provideEnvironmentInitializer(() => {
    const tileSet = inject(Settings).watch(TILE_SET);
    effect(() => {
      tileSetInUse.set(tileSet());
      loadSprite(`tiles-${tileSet()}`);
    });
  });
}
