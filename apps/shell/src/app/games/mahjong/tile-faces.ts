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
    const use = (): void => {
      tileSetInUse.set(tileSet());
      loadSprite(`tiles-${tileSet()}`);
    };
    // An effect first runs as the screen is drawn. By then the faces can have come.
    use();
    effect(use);
  });
}
