import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Picture } from '@parlour/shared/ui';

/** Three stars, of which those not earned are small shadows. Whoever shows it must also say how many. */
@Component({
  selector: 'pl-stars',
  imports: [Picture],
  template: `@for (star of [1, 2, 3]; track star) {
    <pl-picture name="extras/star" [class.missed]="star > earned()" />
  }`,
  styles: `
    :host {
      display: inline-flex;
    }
    pl-picture {
      width: 1em;
      filter: drop-shadow(0 0 1px #5c3c05);
    }
    .missed {
      opacity: 0.3;
      filter: grayscale(1) brightness(0.6);
      scale: 0.7;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stars {
  readonly earned = input.required<number>();
}
