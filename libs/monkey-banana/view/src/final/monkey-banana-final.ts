import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { BANANAS_TO_WIN, SPARE_STEPS, type Chase } from '@parlour/monkey-banana/model';
import { Picture } from '@parlour/shared/ui';
import { Foliage } from '../scenery/foliage';

/** Ten bananas on a vine, of which those that the monkey did not reach are shadows. */
@Component({
  selector: 'pl-monkey-banana-final',
  imports: [Foliage, Picture],
  templateUrl: './monkey-banana-final.html',
  styleUrls: ['../scenery/vignette.css', './monkey-banana-final.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonkeyBananaFinal {
  readonly chase = input.required<Chase>();

  protected readonly hasWon = computed(() => this.chase().score === BANANAS_TO_WIN);
  protected readonly bananas = computed(() =>
    Array.from({ length: BANANAS_TO_WIN }, (_, index) => index < this.chase().score),
  );

  protected readonly verdict = computed(() => {
    const { score, stepsLeft } = this.chase();
    if (!this.hasWon()) {
      const limit = stepsLeft === null ? 'Time' : 'The steps';
      return `${limit} ran out, ${BANANAS_TO_WIN - score} short of a win.`;
    }
    if (stepsLeft === null) return 'A win: the monkey beat the clock.';
    return stepsLeft === SPARE_STEPS
      ? 'A win, by a perfect route.'
      : `A win, in ${SPARE_STEPS - stepsLeft} steps more than a perfect route.`;
  });
}
