import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { extentOf, type Layout, type Place } from '@parlour/mahjong/model';

/** A layout in miniature: one path to a layer, each shifted a little and lighter than the last. */
@Component({
  selector: 'pl-layout-thumbnail',
  template: `
    <svg aria-hidden="true" [attr.viewBox]="viewBox()">
      @if (cleared()) {
        <path class="cleared" [attr.d]="cleared()" />
      }
      @for (layer of layers(); track $index) {
        <path [attr.d]="layer.path" [attr.fill]="layer.fill" [attr.transform]="layer.shift" />
      }
    </svg>
  `,
  styles: `
    :host {
      display: block;
      padding: 0.3rem;
      border-radius: 0.5rem;
      background: var(--grain), var(--felt);
      forced-color-adjust: none;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      stroke: #4a3410;
      stroke-width: 0.4;
    }
    .cleared {
      fill: var(--felt-light);
      stroke: var(--felt-dark);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutThumbnail {
  readonly layout = input.required<Layout>();
  /** Which tiles have gone, and are drawn only as marks on the felt. */
  readonly eliminated = input<readonly boolean[]>([]);

  private readonly extent = computed(() => extentOf(this.layout().places));

  /** A tile is drawn 6 wide and 8 tall, and the layers shift by no more than 4 in all. */
  protected readonly viewBox = computed(
    () => `-4 -4 ${this.extent().width * 3 + 6} ${this.extent().height * 4 + 6}`,
  );
  protected readonly layers = computed(() => {
    const count = this.extent().layers;
    const left = this.layout().places.filter((_, tile) => !this.eliminated()[tile]);
    return Array.from({ length: count }, (_, z) => {
      const shift = -z * Math.min(0.7, 4 / count);
      return {
        path: pathOf(left.filter(([layer]) => layer === z)),
        shift: `translate(${shift} ${shift})`,
        fill: `hsl(41 68% ${56 + (40 * (z + 1)) / count}%)`,
      };
    });
  });
  protected readonly cleared = computed(() =>
    pathOf(this.layout().places.filter((_, tile) => this.eliminated()[tile])),
  );
}

function pathOf(places: readonly Place[]): string {
  return places.map(([, x, y]) => `M${x * 3} ${y * 4}h6v8h-6z`).join('');
}
