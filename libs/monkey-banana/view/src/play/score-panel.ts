import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import {
  BANANA_TIME,
  BANANAS_TO_WIN,
  GAME_TIME,
  spareStepsOf,
  type Chase,
} from '@parlour/monkey-banana/model';
import { Countdown, Stat } from '@parlour/shared/ui';

/** A signboard with the score, and the two timers or else the budget of steps. */
@Component({
  selector: 'pl-score-panel',
  imports: [Countdown, Stat],
  templateUrl: './score-panel.html',
  styleUrl: './score-panel.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScorePanel {
  readonly chase = input.required<Chase>();
  /** Play time, in milliseconds. */
  readonly elapsed = input.required<number>();

  protected readonly goal = BANANAS_TO_WIN;
  protected readonly gameTime = GAME_TIME;
  protected readonly bananaTime = BANANA_TIME;

  /** Once a win is out of reach, the figure is the shortfall. */
  protected readonly spare = computed(() => {
    const steps = spareStepsOf(this.chase()) ?? 0;
    return { label: steps < 0 ? 'Short by' : 'Spare', steps: Math.abs(steps) };
  });
}
