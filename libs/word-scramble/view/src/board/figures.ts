import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Countdown, Stat } from '@parlour/shared/ui';
import { pointsOf, pointsOnOffer, timeAllowed, type Round } from '@parlour/word-scramble/model';

/** The score, the clock or the word's number, and what the word on screen is worth. */
@Component({
  selector: 'pl-scramble-figures',
  imports: [Countdown, Stat],
  templateUrl: './figures.html',
  host: { class: 'figures' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Figures {
  readonly round = input.required<Round>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();

  /** In milliseconds, or null in an untimed round. */
  readonly timeLeft = computed(() => {
    const { endsAt } = this.round();
    return endsAt === null ? null : endsAt - this.elapsed();
  });

  protected readonly points = computed(() => pointsOf(this.round()));
  protected readonly onOffer = computed(() => pointsOnOffer(this.round()));
  protected readonly totalTime = computed(() => timeAllowed(this.round().setup));
  protected readonly place = computed(() => {
    const { attempts, setup, isOver } = this.round();
    return `${attempts.length + (isOver ? 0 : 1)}/${setup.puzzles.length}`;
  });
}
