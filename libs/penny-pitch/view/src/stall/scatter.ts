import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { chancesAround, placeOf, SQUARE_COUNT } from '@parlour/penny-pitch/model';
import { percentage } from '@parlour/shared/wording';

/** Lies on a board: a sight on the square aimed at, and a light on each that the penny may hit. */
@Component({
  selector: 'pl-penny-scatter',
  templateUrl: './scatter.html',
  styleUrls: ['./over-squares.css', './scatter.css'],
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scatter {
  readonly aim = input.required<number>();

  protected readonly percentage = percentage;
  protected readonly place = computed(() => placeOf(this.aim()));
  /** The chance of each square, which is 0 for those out of reach. */
  protected readonly percents = computed(() => {
    const chances = chancesAround(this.aim());
    return Array.from(
      { length: SQUARE_COUNT },
      (_, index) => chances.find(({ square }) => square === index)?.percent ?? 0,
    );
  });
}
