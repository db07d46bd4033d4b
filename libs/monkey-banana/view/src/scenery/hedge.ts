import { ChangeDetectionStrategy, Component } from '@angular/core';
import { BROAD_LEAF } from './leaves';

const LEAVES_A_SIDE = 36;

/** A border of leaves, which lean out from behind the positioned square around it. */
@Component({
  selector: 'pl-hedge',
  template: `<svg viewBox="0 0 100 100">
    <defs>
      <g id="hedge-side">
        @for (leaf of leaves; track $index) {
          <path [attr.d]="path" [attr.transform]="leaf.transform" [attr.fill]="leaf.fill" />
        }
      </g>
    </defs>
    @for (turn of [0, 90, 180, 270]; track turn) {
      <use href="#hedge-side" [attr.transform]="'rotate(' + turn + ' 50 50)'" />
    }
  </svg>`,
  styles: `
    svg {
      position: absolute;
      inset: 0;
      z-index: -1;
      overflow: visible;
      pointer-events: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hedge {
  protected readonly path = BROAD_LEAF;

  /** The sines only make the leaves uneven, as a hedge is. */
  protected readonly leaves = Array.from({ length: LEAVES_A_SIDE }, (_, index) => {
    const along = (index * 100) / LEAVES_A_SIDE + 1;
    const lean = -90 + 42 * Math.sin(index * 2.4);
    const size = 0.06 + 0.012 * Math.sin(index * 1.7);
    return {
      transform: `translate(${along} 2) rotate(${lean}) scale(${size} ${size * 1.7})`,
      fill: `var(--hedge-${index % 3})`,
    };
  });
}
