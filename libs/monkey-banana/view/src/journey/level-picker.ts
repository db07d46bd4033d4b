import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { countStars } from '@parlour/monkey-banana/wording';
import { IDEAS, LEVELS_AN_IDEA } from './commentary';
import { Stars } from './stars';

/** The levels as a radio group, a row for each idea, with the player's stars. */
@Component({
  selector: 'pl-level-picker',
  imports: [Stars],
  templateUrl: './level-picker.html',
  styleUrl: './level-picker.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelPicker {
  /** The stars of each level, from the first. */
  readonly stars = input.required<readonly number[]>();
  readonly level = model.required<number>();

  protected readonly total = computed(() => this.stars().reduce((sum, stars) => sum + stars, 0));
  protected readonly levels = computed(() =>
    this.stars().map((stars, index) => ({
      number: index + 1,
      stars,
      label: $localize`Level ${index + 1}:level:`,
      detail: `${IDEAS[Math.floor(index / LEVELS_AN_IDEA)]?.name ?? ''}, ${countStars(stars)}`,
    })),
  );
}
