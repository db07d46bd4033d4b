import { inject, Injectable } from '@angular/core';
import { readRecord, stamped } from '@parlour/shared/formats';
import type { PlayedGame } from '@parlour/shared/rules';
import { TabStorage } from '@parlour/shared/storage';

const KEY = 'replay.lent';

/** Holds one game that is not among this browser's results, such as a pupil's, so that it can be watched. */
@Injectable({ providedIn: 'root' })
export class LentGame {
  private readonly tab = inject(TabStorage);

  /** Keeps a game for as long as this tab is open, in place of the last. */
  lend(game: PlayedGame): void {
    this.tab.write(KEY, stamped('saves', { ...game, savedAt: 0 }));
  }

  /** Forgets it. */
  takeBack(): void {
    this.tab.write(KEY, null);
  }

  /** The game, if it has this id. */
  find(id: string): PlayedGame | null {
    const game = readRecord('saves', this.tab.read(KEY));
    return game.ok && game.value.id === id ? game.value : null;
  }
}
