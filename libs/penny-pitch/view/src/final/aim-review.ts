import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { reviewAims, totalOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { countPoints, language } from '@parlour/shared/wording';
import { nameOf } from '../wording';

/** Tells skill from luck: what the aims were worth, beside the best aims and what was scored. */
@Component({
  selector: 'pl-aim-review',
  templateUrl: './aim-review.html',
  styleUrl: './aim-review.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AimReview {
  readonly state = input.required<PennyPitchState>();

  private readonly format = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
  protected readonly figure = (points: number): string => this.format.format(points);
  protected readonly nameOf = nameOf;
  protected readonly tosses = computed(() => reviewAims(this.state()));
  private readonly worth = computed(() => this.tosses().reduce((sum, { worth }) => sum + worth, 0));

  protected readonly bars = computed(() => {
    const best = this.tosses().reduce((sum, { bestWorth }) => sum + bestWorth, 0);
    const bars = [
      { label: $localize`The best aim was worth`, points: best },
      { label: $localize`Your aim was worth`, points: this.worth() },
      { label: $localize`You won`, points: totalOf(this.state()) },
    ];
    const longest = Math.max(1, ...bars.map(({ points }) => points));
    // Each best aim is for the board as the player left it, so their sum is no total that could be had.
    return bars.map(({ label, points }) => ({
      label,
      points: points / this.tosses().length,
      length: Math.max(0, points / longest),
    }));
  });

  protected readonly bestCount = computed(
    () => this.tosses().filter(({ worth, bestWorth }) => worth === bestWorth).length,
  );

  protected readonly luck = computed(() => {
    const luck = totalOf(this.state()) - this.worth();
    if (Math.abs(luck) < 1) return $localize`Luck was neither for you nor against you.`;
    return luck > 0
      ? $localize`In all, good luck added ${countPoints(Math.round(luck))}:points: to your total.`
      : $localize`In all, bad luck took ${countPoints(Math.round(-luck))}:points: from your total.`;
  });
}
