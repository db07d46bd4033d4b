import { Injectable } from '@angular/core';
import type { Board, Pair, Review, Solution, Trail } from '@parlour/mahjong/model';
import type { Shuffle } from '@parlour/mahjong/solver';
import { catchError, Observable, of, tap, type MonoTypeOperatorFunction } from 'rxjs';
import type { Question } from './question';
import { startWorker } from './start-worker';

/**
 * The solver, on a thread of its own. Each question gives one answer, which is `unknown` if time
 * runs out or the thread fails. Unsubscribing before the answer stops the work.
 */
@Injectable({ providedIn: 'root' })
export class Solver {
  /** A worker that has finished, kept because it has warmed up. */
  private idle: Worker | null = null;
  /** Tried before any search, so that hints keep to one plan, however large the board. */
  private lastLine: readonly Pair[] = [];

  /** Whether the board can be won, and by which line. */
  solve(board: Board): Observable<Solution> {
    return this.ask<Solution>({ kind: 'solve', board, lastLine: this.lastLine }).pipe(
      this.keepLine(),
    );
  }

  /** Where a trail that ends in a lost position went wrong. */
  review(trail: Trail): Observable<Review> {
    return this.ask<Review>({ kind: 'review', trail });
  }

  /** New faces with which the remaining tiles can be won. */
  shuffle(board: Board, seed: number): Observable<Shuffle> {
    return this.ask<Shuffle>({ kind: 'shuffle', board, seed }).pipe(this.keepLine());
  }

  private keepLine<Answer extends Solution>(): MonoTypeOperatorFunction<Answer> {
    return tap<Answer>((answer: Solution) => {
      if (answer.verdict === 'winnable') this.lastLine = answer.line;
    });
  }

  private ask<Answer>(question: Question): Observable<Answer | { verdict: 'unknown' }> {
    return new Observable<Answer>((subscriber) => {
      const worker = this.idle ?? startWorker();
      let isBusy = true;
      this.idle = null;
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        isBusy = false;
        this.idle?.terminate();
        this.idle = worker;
        subscriber.next(data);
        subscriber.complete();
      };
      worker.onerror = (event) => {
        subscriber.error(event);
      };
      worker.postMessage(question);
      // A search cannot hear messages, so the only way to cancel it is to end its thread.
      return () => {
        if (isBusy) worker.terminate();
      };
    }).pipe(catchError(() => of({ verdict: 'unknown' as const })));
  }
}
