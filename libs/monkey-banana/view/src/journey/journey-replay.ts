import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Journey } from '@parlour/monkey-banana/model';
import { Foliage } from '../scenery/foliage';
import { LevelField } from './level-field';
import { LevelPanel } from './level-panel';

/** A level at one moment of a recorded game. */
@Component({
  selector: 'pl-journey-replay',
  imports: [Foliage, LevelField, LevelPanel],
  template: `<div class="jungle">
    <pl-foliage />
    <pl-level-panel [journey]="state()" />
    <div class="clearing"><pl-level-field [journey]="state()" /></div>
  </div>`,
  styleUrls: ['../play/jungle.css', '../replay/monkey-banana-replay.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JourneyReplay {
  readonly state = input.required<Journey>();
}
