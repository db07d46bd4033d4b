import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Layout, Review, SolverFailure } from '@parlour/mahjong/model';
import { LayoutThumbnail, describePair, SOLVER_FAILURES } from '@parlour/mahjong/view';
import { Icon } from '@parlour/shared/controls';
import type { Outcome } from '@parlour/shared/rules';
import { plural } from '@parlour/shared/wording';

/** The layout that was played, how much of it was cleared, and what lost a game that was lost. */
@Component({
  selector: 'pl-mahjong-final',
  imports: [Icon, LayoutThumbnail],
  templateUrl: './mahjong-final.html',
  styles: `
    :host {
      display: grid;
      gap: 0.75rem;
      justify-items: center;
    }
    .button {
      white-space: normal;
    }
    pl-layout-thumbnail {
      width: 100%;
      height: clamp(4.5rem, 36dvh - 6rem, 15rem);
      padding: 0.5rem;
      border-radius: var(--radius);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MahjongFinal {
  readonly layout = input.required<Layout>();
  /** Which tiles had gone by the end. */
  readonly eliminated = input<readonly boolean[]>([]);
  readonly outcome = input.required<Outcome>();
  /** For a loss, null while the solver is still looking. */
  readonly review = input.required<Review | SolverFailure | null>();
  /** False after a round in a room, where there is one go. */
  readonly canTryAgain = input(true);
  readonly triedAgain = output();
  readonly lineRequested = output();
  readonly sameDealRequested = output();
  readonly retried = output();

  protected readonly pairs = computed(() =>
    plural(
      this.layout().places.length / 2,
      $localize`{count, plural, one {# pair} other {# pairs}}`,
    ),
  );
  protected readonly hasFailed = computed(() => (this.review()?.verdict ?? '') in SOLVER_FAILURES);
  protected readonly losingMove = computed(() => {
    const review = this.review();
    return review?.verdict === 'lost-by-move' ? this.outcome().score - review.movesAgo + 1 : null;
  });
  protected readonly cause = computed(() => {
    const review = this.review();
    switch (review?.verdict) {
      case undefined:
        return $localize`Looking for the move that lost it…`;
      case 'unknown':
        return $localize`Parlour could not find the move that lost it.`;
      case 'not-loaded':
      case 'broken':
        return SOLVER_FAILURES[review.verdict];
      case 'never-winnable':
        return $localize`Nobody could have won this random deal.`;
      case 'lost-by-move':
        return $localize`Move ${this.losingMove()}:move: lost it, when you took ${describePair(review.win.start, review.pair)}:pair:.`;
    }
  });
}
