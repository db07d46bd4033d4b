import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { cellsWith, crabsAt, sideOf, type Journey } from '@parlour/monkey-banana/model';
import { Picture, Renew } from '@parlour/shared/ui';
import { sideSignal } from '../play/looks';
import { Obstacles } from '../play/obstacles';
import { Hedge } from '../scenery/hedge';
import { describePlace } from './commentary';

/** A level's map, with the monkey and all that it may meet. */
@Component({
  selector: 'pl-level-field',
  imports: [Hedge, Obstacles, Picture, Renew],
  templateUrl: './level-field.html',
  styleUrls: ['../play/jungle-field.css', '../play/monkey.css', './level-field.css'],
  host: {
    role: 'img',
    '[attr.aria-label]': 'label()',
    '[class.still]': 'journey().last === "start"',
    '[style.--side]': 'side()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelField {
  readonly journey = input.required<Journey>();

  private readonly level = computed(() => this.journey().level);
  protected readonly side = computed(() => sideOf(this.level()));
  protected readonly walls = computed(() => cellsWith(this.level(), '#'));
  protected readonly patches = computed(() =>
    Object.entries({ '~': 'ice', ':': 'sand', C: 'sand', G: 'gate', M: 'home' }).flatMap(
      ([sign, kind]) => cellsWith(this.level(), sign).map((cell) => ({ ...cell, kind })),
    ),
  );
  protected readonly crabs = computed(() => crabsAt(this.level(), this.journey().steps));
  protected readonly crabsNext = computed(() => crabsAt(this.level(), this.journey().steps + 1));
  protected readonly looks = sideSignal(() => this.journey().monkey.facing);
  protected readonly label = computed(
    () => $localize`Field. ${describePlace(this.journey())}:place:`,
  );
}
