import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  linkedSignal,
} from '@angular/core';

const MAX_ZOOM = 40;

/** The room that a board has. Zoomed in, it scrolls, and keeps the same point at its middle. */
@Component({
  selector: 'pl-zoom-pane',
  template: `<ng-content />`,
  styles: `
    :host {
      container-type: size;
      display: flex;
    }
    :host(.zoomed) {
      overflow: auto;
      overscroll-behavior: contain;
    }
  `,
  host: { '[class.zoomed]': 'zoom() > 1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ZoomPane {
  /** The zoom goes back to 1 whenever this changes. */
  readonly subject = input.required<unknown>();
  /** 1 fits the whole board. */
  readonly zoom = linkedSignal({ source: this.subject, computation: () => 1 });

  private readonly pane = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  /** The point at the middle of the pane before a zoom, as shares of the board's size. */
  private middle = { x: 0.5, y: 0.5 };

  constructor() {
    afterRenderEffect(() => {
      const { pane, middle } = this;
      this.zoom();
      pane.scrollLeft = middle.x * pane.scrollWidth - pane.clientWidth / 2;
      pane.scrollTop = middle.y * pane.scrollHeight - pane.clientHeight / 2;
    });
  }

  /** Zooms in by a factor above 1, and out by one below, but never past the whole board. */
  zoomBy(factor: number): void {
    const { pane } = this;
    this.middle = {
      x: (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth,
      y: (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight,
    };
    this.zoom.update((zoom) => Math.min(Math.max(zoom * factor, 1), MAX_ZOOM));
  }
}
