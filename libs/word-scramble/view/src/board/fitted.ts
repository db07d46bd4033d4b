import { computed, DestroyRef, Directive, ElementRef, inject, input, signal } from '@angular/core';
import { fitBoard } from './fit';

/** Fits a word's board to its element, whose size must not depend on its content. */
@Directive({
  selector: '[plFitted]',
  exportAs: 'fitted',
  host: {
    '[style.--fit.px]': 'fit().pitch',
    '[style.--columns]': 'fit().rack.width',
    '[style.--rows]': 'fit().rack.rows',
  },
})
export class Fitted {
  /** The word or phrase. Only the places of its letters and marks matter. */
  readonly plFitted = input.required<string>();

  /** Until the element has been measured, the window is a fair guess. */
  private readonly size = signal({ width: window.innerWidth, height: window.innerHeight / 2 });

  readonly fit = computed(() => fitBoard(this.plFitted(), this.size().width, this.size().height));

  constructor() {
    const observer = new ResizeObserver((entries) => {
      for (const { contentRect } of entries) this.size.set(contentRect);
    });
    observer.observe(inject<ElementRef<HTMLElement>>(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => {
      observer.disconnect();
    });
  }
}
