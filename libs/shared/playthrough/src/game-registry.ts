import { Injectable } from '@angular/core';
import { ReplaySubject, type Observable } from 'rxjs';
import type { GameHandle } from './playthrough.feature';

/** Where the shared effects find games, whose rules load lazily and cannot travel in actions. */
@Injectable({ providedIn: 'root' })
export class GameRegistry {
  private readonly handles = new ReplaySubject<GameHandle>();

  /** Every game that has loaded, and then each further one as it loads. */
  readonly games$: Observable<GameHandle> = this.handles.asObservable();

  /** Announces a game whose slice is already in the store. */
  add(handle: GameHandle): void {
    this.handles.next(handle);
  }
}
