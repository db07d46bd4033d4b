import { Injectable } from '@angular/core';
import type { Generated, Order } from '@parlour/mahjong/generator';
import type {
  Board,
  Layout,
  Pair,
  Rating,
  Review,
  Solution,
  SolverFailure,
  Trail,
} from '@parlour/mahjong/model';
import type { Shuffle } from '@parlour/mahjong/solver';
import { catchError, of, tap, type Observable } from 'rxjs';
import { NotLoaded } from '../not-loaded';
import { askWorker } from '../workers/ask-worker';
import { startSolver } from '../workers/start-worker';
import type { Answer, Question } from './question';

/**
 * The solver, on a thread of its own. Each question gives one answer, which is `unknown` if time
 * runs out, or says how the thread failed. Unsubscribing before the answer stops the work.
 */
@Injectable({ providedIn: 'root' })
export class Solver {
  /** A worker that has finished, kept because it has warmed up. */
  private idle: Worker | null = null;
  /** Tried before any search, so that hints keep to one plan, however large the board. */
  private lastLine: readonly Pair[] = [];

  /** Whether the board can be won, and by which line. */
  solve(board: Board): Observable<Solution | SolverFailure> {
    return this.ask<Solution>({ kind: 'solve', board, lastLine: this.lastLine });
  }

  /** Where a trail that ends in a lost position went wrong. */
  review(trail: Trail): Observable<Review | SolverFailure> {
    return this.ask<Review>({ kind: 'review', trail });
  }

  /** New faces with which the remaining tiles can be won. */
  shuffle(board: Board, seed: number): Observable<Shuffle | SolverFailure> {
    return this.ask<Shuffle>({ kind: 'shuffle', board, seed });
  }

  /** Whether a layout can be dealt so as to be won, and how hard it is. */
  rate(layout: Layout): Observable<Rating | SolverFailure> {
    return this.ask<Rating>({ kind: 'rate', layout });
  }

  /** A new layout, of a difficulty that has been checked. */
  generate(order: Order): Observable<Generated | SolverFailure> {
    return this.ask<Generated>({ kind: 'generate', order });
  }

  private ask<Kind extends Answer>(question: Question): Observable<Kind | SolverFailure> {
    const take = (): Worker => {
      const worker = this.idle ?? startSolver();
      this.idle = null;
      return worker;
    };
    const keep = (worker: Worker): void => {
      this.idle?.terminate();
      this.idle = worker;
    };
    return askWorker<Kind>(take, question, keep).pipe(
      tap<Kind>((answer: Answer) => {
        if (answer.verdict === 'winnable') this.lastLine = answer.line;
      }),
      catchError((error) =>
        of<SolverFailure>({ verdict: error instanceof NotLoaded ? 'not-loaded' : 'broken' }),
      ),
    );
  }
}
