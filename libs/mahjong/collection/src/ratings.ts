import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { Solver } from '@parlour/mahjong/data';
import type { Entry } from '@parlour/mahjong/layouts';
import { EMPTY, map, switchMap } from 'rxjs';

/** The win rates of the player's own layouts, by shape. They take work to find, and so last for the visit. */
@Injectable({ providedIn: 'root' })
export class Ratings {
  private readonly solver = inject(Solver);
  private readonly found = signal<ReadonlyMap<string, number | null>>(new Map());

  /** Null for a layout that has no deal that can be won, or that the solver failed on. */
  readonly byShape = this.found.asReadonly();

  /** Rates these layouts one after another while the caller lives, and counts those that are left. */
  workThrough(entries: Signal<readonly Entry[]>): Signal<number> {
    const unrated = computed(() => entries().filter(({ shape }) => !this.found().has(shape)));
    toObservable(computed(() => unrated()[0]))
      .pipe(
        switchMap((entry) =>
          entry ? this.solver.rate(entry.layout).pipe(map((rating) => ({ entry, rating }))) : EMPTY,
        ),
        takeUntilDestroyed(),
      )
      .subscribe(({ entry, rating }) => {
        this.found.update((found) =>
          new Map(found).set(entry.shape, rating.verdict === 'rated' ? rating.winRate : null),
        );
      });
    return computed(() => unrated().length);
  }
}
