import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { targetsOf, type Journey } from '@parlour/monkey-banana/model';
import { Stat } from '@parlour/shared/ui';

/** A signboard with the level, the steps taken, and the most that earn three stars. */
@Component({
  selector: 'pl-level-panel',
  imports: [Stat],
  template: `
    <ng-content />
    <pl-stat label="Level" i18n-label [value]="journey().level" />
    <pl-stat label="Steps" i18n-label [value]="journey().steps" />
    <pl-stat label="Shortest" i18n-label [value]="target()" />
  `,
  styleUrl: '../play/score-panel.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LevelPanel {
  readonly journey = input.required<Journey>();

  protected readonly target = computed(() => targetsOf(this.journey().level)[0]);
}
