import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { CURRENT_GAME } from '@parlour/arcade/catalogue';
import type { Side } from '@parlour/arcade/frames';
import { Icon, PlayerName } from '@parlour/shared/controls';
import { compareOutcomes } from '@parlour/shared/rules';
import { WatchButton } from '@parlour/scores/tables';

/** The results of a challenge or a match, with the best one marked. Each leads to its replay. */
@Component({
  selector: 'pl-side-by-side',
  imports: [Icon, PlayerName, WatchButton],
  templateUrl: './side-by-side.html',
  styleUrl: './side-by-side.css',
  host: { class: 'felt', role: 'group' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideBySide {
  readonly sides = input.required<readonly Side[]>();
  /** Whether somebody has yet to play, so that nobody has won. */
  readonly isUnfinished = input(false);
  /** Which of the sides the player wants to watch, from 0. */
  readonly watched = output<number>();

  protected readonly game = inject(CURRENT_GAME);
  /** Those whom nobody beat, unless that is everyone. */
  protected readonly leaders = computed(() => {
    const sides = this.isUnfinished() ? [] : this.sides();
    const best = sides.filter((side) =>
      sides.every((other) => compareOutcomes(side.outcome, other.outcome) <= 0),
    );
    return best.length > 1 && best.length === sides.length ? [] : best;
  });
  protected readonly winner = computed(() =>
    this.leaders().length === 1 ? this.leaders()[0] : undefined,
  );
}
