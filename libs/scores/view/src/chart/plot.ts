import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Measure } from '@parlour/shared/ui';
import type { Wording } from '@parlour/shared/wording';
import { labelled, nameOfPlayer } from '@parlour/shared/wording';
import { marksFor } from './scale';
import { bestOf, formatted, type Point } from './trend';

/**
 * Draws each game as a penny, and the running average as a line, with the better figures higher.
 * Places are percentages, so it fits any box while its pennies stay round and its text true to size.
 */
@Component({
  selector: 'pl-plot',
  templateUrl: './plot.html',
  styleUrl: './plot.css',
  host: { '[class.crowded]': 'points().length > 40' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Plot {
  /** One point or more. */
  readonly points = input.required<readonly Point[]>();
  readonly summarise = input.required<Wording>();
  readonly measure = input.required<Measure>();

  protected readonly drawing = computed(() => {
    const [points, measure] = [this.points(), this.measure()];
    const marks = marksFor(
      points.map(({ figure }) => figure),
      measure.kind === 'seconds',
    );
    if (measure.better === 'higher') marks.reverse();
    const [top = 0, bottom = 0] = [marks[0], marks.at(-1)];
    const y = (figure: number): number => (100 * (figure - top)) / (bottom - top || 1);
    const x = (index: number): number => (100 * (index + 0.5)) / points.length;
    const best = bestOf(points);

    return {
      marks: marks.map((mark) => ({ label: formatted(mark, measure), y: `${y(mark)}%` })),
      line: points.map(({ average }, index) => `${x(index)},${y(average)}`).join(' '),
      pennies: points.map((point, index) => ({
        x: `${x(index)}%`,
        y: `${y(point.figure)}%`,
        isBest: point === best,
        title: labelled(nameOfPlayer(point.result.player), this.summarise()(point.result.outcome)),
      })),
    };
  });
}
