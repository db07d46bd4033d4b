import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Layout } from '@parlour/mahjong/model';
import type { Outcome } from '@parlour/shared/rules';
import { LayoutThumbnail } from '../layout-thumbnail';

/** The layout that was played, and how much of it was cleared. */
@Component({
  selector: 'pl-mahjong-final',
  imports: [LayoutThumbnail],
  template: `
    <pl-layout-thumbnail [layout]="layout()" />
    <p>
      {{ outcome().result === 'win' ? 'A win' : 'A loss' }}: you matched {{ outcome().score }} of
      {{ layout().places.length / 2 }} pairs.
    </p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 0.75rem;
      justify-items: center;
    }
    pl-layout-thumbnail {
      width: 14rem;
      height: 10rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MahjongFinal {
  readonly layout = input.required<Layout>();
  readonly outcome = input.required<Outcome>();
}
