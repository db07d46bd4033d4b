import { afterNextRender, DestroyRef, Directive, ElementRef, inject, signal } from '@angular/core';

/**
 * Pads its element by as much as an on-screen keyboard hides. Android shrinks the page for its
 * keyboard, and needs none of this. iOS covers the foot of the page, and may push its top away.
 * The element's size must not depend on its content.
 */
@Directive({
  selector: '[plAboveKeyboard]',
  host: { '[style.padding-top.px]': 'top()', '[style.padding-bottom.px]': 'bottom()' },
})
export class AboveKeyboard {
  protected readonly top = signal(0);
  protected readonly bottom = signal(0);

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = (): void => {
      this.fit(viewport);
    };
    const events = ['resize', 'scroll'];
    for (const event of events) viewport.addEventListener(event, fit);
    afterNextRender(fit);
    inject(DestroyRef).onDestroy(() => {
      for (const event of events) viewport.removeEventListener(event, fit);
    });
  }

  private fit({ pageTop, height, scale }: VisualViewport): void {
    // A pinch shrinks the visual viewport too, and then the page must hold still.
    const isZoomed = scale > 1.01;
    const box = this.element.getBoundingClientRect();
    const seenFrom = pageTop - window.scrollY;
    this.top.set(isZoomed ? 0 : Math.max(0, seenFrom - box.top));
    this.bottom.set(isZoomed ? 0 : Math.max(0, box.bottom - seenFrom - height));
  }
}
