import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Picture } from '@parlour/shared/ui';
import { Foliage } from '../scenery/foliage';

/** The game in one picture: the monkey hops across the grass, up to a banana. */
@Component({
  selector: 'pl-jungle-trail',
  imports: [Foliage, Picture],
  template: `<div class="vignette">
    <pl-foliage />
    <pl-picture class="banana" name="banana" />
    <pl-picture class="monkey" name="monkey" />
  </div>`,
  styleUrls: ['../scenery/vignette.css', './jungle-trail.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JungleTrail {}
