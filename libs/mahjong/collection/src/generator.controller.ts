import { inject, Injectable } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Solver } from '@parlour/mahjong/data';
import type { Order } from '@parlour/mahjong/generator';
import { randomSeed } from '@parlour/shared/playthrough';
import { EMPTY, startWith, Subject, switchMap } from 'rxjs';

/** A drawn seed is short enough to tell to a friend. */
const SHORT_SEEDS = 100_000;

/** "Make me one". A newer order cancels one that is being made. */
@Injectable()
export class GeneratorController {
  private readonly solver = inject(Solver);
  private readonly orders$ = new Subject<Order | null>();

  /** The layout of the latest order, why there is none, or null while it is being made. */
  readonly made = toSignal(
    this.orders$.pipe(
      switchMap((order) => (order ? this.solver.generate(order) : EMPTY).pipe(startWith(null))),
    ),
    { initialValue: null },
  );

  /** Orders a layout, from a new seed unless it is given one. */
  make({
    seed = randomSeed() % SHORT_SEEDS,
    ...rest
  }: Omit<Order, 'seed'> & { seed?: number }): void {
    this.orders$.next({ ...rest, seed });
  }

  /** Stops any work. */
  cancel(): void {
    this.orders$.next(null);
  }
}
