import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { totalOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { countPoints } from '@parlour/shared/wording';
import { PennyBoard } from '../stall/penny-board';
import { RINGS, Stall, type SignLine } from '../stall/stall';
import { AimReview } from './aim-review';
import { ScoreChart } from './score-chart';

/** How the total compares, the board as the game left it, and what each ring earned, or on a fairground skill and luck. */
@Component({
  selector: 'pl-penny-pitch-final',
  imports: [AimReview, PennyBoard, ScoreChart, Stall],
  templateUrl: './penny-pitch-final.html',
  styles: `
    :host {
      display: grid;
      gap: 0.75rem;
    }
    .alone {
      justify-self: center;
      width: min(100%, 17rem);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchFinal {
  readonly state = input.required<PennyPitchState>();

  protected readonly total = computed(() => totalOf(this.state()));
  protected readonly scoring = computed(
    () => this.state().tosses.filter(({ points }) => points > 0).length,
  );
  protected readonly sign = computed((): SignLine[] =>
    RINGS.map((ring) => {
      const hits = this.state().tosses.filter(({ points }) => points === ring.points).length;
      return { ...ring, detail: countPoints(hits * ring.points) };
    }),
  );
}
