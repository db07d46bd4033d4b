import { inject, Injectable } from '@angular/core';
import { Store } from '@ngrx/store';
import { movesUpTo } from '@parlour/mahjong/model';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { mahjongFeature } from '../mahjong.feature';
import { ReviewActions, reviewFeature } from './review.feature';

/** What the final screen can tell of a loss, and the playing out of a line that would have won. */
@Injectable({ providedIn: 'root' })
export class ReviewController {
  private readonly store = inject(Store);
  private readonly playthrough = new PlaythroughController(mahjongFeature);

  /** Null after a win, and while the solver is still looking. */
  readonly review = this.store.selectSignal(reviewFeature.selectReview);
  /** How many pairs of the winning line have been shown, or null while it is closed. */
  readonly shown = this.store.selectSignal(reviewFeature.selectShown);
  readonly isPlaying = this.store.selectSignal(reviewFeature.selectIsPlaying);

  /** Asks the solver again, after it has failed. */
  retry(): void {
    this.store.dispatch(ReviewActions.retried());
  }

  /** Starts a new game, marked as helped, from the last position that could be won. The loss stands. */
  tryAgain(): void {
    const [review, lost] = [this.review(), this.playthrough.finished()];
    if (review?.verdict !== 'lost-by-move' || !lost) return;
    const { setup, seed, moves } = lost.record;
    this.playthrough.start({ setup, seed, moves: movesUpTo(moves, review.movesAgo) });
  }

  /** Starts the line from the last position that could be won. */
  open(): void {
    this.store.dispatch(ReviewActions.lineOpened());
  }

  /** Pauses or plays the line. At its end, this starts it again. */
  toggle(): void {
    this.store.dispatch(ReviewActions.lineToggled());
  }

  /** Removes the next pair at once. */
  step(): void {
    this.store.dispatch(ReviewActions.lineStepped());
  }

  /** Stops the line and puts it away. */
  close(): void {
    this.store.dispatch(ReviewActions.lineClosed());
  }
}
