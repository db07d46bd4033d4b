import { inject, type Signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { Changes, CurrentPlayer } from '@parlour/shared/preferences';
import type { Outcome } from '@parlour/shared/rules';
import { ScoreDao } from '@parlour/shared/storage';
import { merge, switchMap } from 'rxjs';

/** Follows the player's best win in each category of a game, while the caller lives. Without storage there are none. */
export function watchWins(game: string): Signal<Partial<Record<string, Outcome>>> {
  const scores = inject(ScoreDao);
  return toSignal(
    merge(toObservable(inject(CurrentPlayer).id), inject(Changes).all$).pipe(
      switchMap(() =>
        scores.bestByCategory(game, ({ result }) => result === 'win').catch(() => ({})),
      ),
    ),
    { initialValue: {} },
  );
}
