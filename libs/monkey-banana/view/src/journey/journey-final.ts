import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import {
  LEVELS,
  MOST_STEPS,
  starsFor,
  targetsOf,
  type Journey,
} from '@parlour/monkey-banana/model';
import { countSteps } from '@parlour/monkey-banana/wording';
import { Icon } from '@parlour/shared/controls';
import { Stars } from './stars';

/** A level's stars, how far its steps were from the shortest way, and the way on. */
@Component({
  selector: 'pl-journey-final',
  imports: [Icon, Stars],
  template: `
    <pl-stars [earned]="stars()" />
    <p>{{ verdict() }}</p>
    @if (canGoOn() && stars() > 0 && state().level < last) {
      <button class="button primary large" type="button" (click)="chosen.emit(state().level + 1)">
        <ng-container i18n>Next level</ng-container><pl-icon name="chevron-right" />
      </button>
    }
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.75rem;
    }
    pl-stars {
      justify-self: center;
      font-size: 4rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyFinal {
  readonly state = input.required<Journey>();
  /** Whether to offer the next level, which in a room is the host's to choose. */
  readonly canGoOn = input(true);
  readonly chosen = output<number>();

  protected readonly last = LEVELS.length;
  protected readonly stars = computed(() => {
    const { level, bananas, steps } = this.state();
    return bananas.length > 0 ? 0 : starsFor(level, steps);
  });

  protected readonly verdict = computed(() => {
    const [shortest] = targetsOf(this.state().level);
    if (this.stars() === 0)
      return $localize`The monkey needs a rest after ${countSteps(MOST_STEPS)}:steps:. Try again!`;
    return this.stars() === 3
      ? $localize`That is the shortest way!`
      : $localize`It can be done in ${countSteps(shortest)}:steps:. Can you find the way?`;
  });
}
