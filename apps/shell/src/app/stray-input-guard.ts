import { Directive, ElementRef, inject } from '@angular/core';

/**
 * Keeps a held key or a double tap to the control on which it began. Otherwise it would run on
 * into whatever comes next, and dismiss a result or quit a game before anyone has seen it.
 */
@Directive({ selector: '[plStrayInputGuard]', host: { '(keydown)': 'guardKey($event)' } })
export class StrayInputGuard {
  private keyOrigin: EventTarget | null = null;
  private clickOrigin: Element | null = null;

  constructor() {
    // A click must be stopped on its way down, which a host listener cannot do.
    const { nativeElement } = inject<ElementRef<HTMLElement>>(ElementRef);
    nativeElement.addEventListener('click', this.guardClick.bind(this), { capture: true });
  }

  protected guardKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) this.keyOrigin = event.target;
    else if (event.target !== this.keyOrigin) {
      this.keyOrigin = null;
      event.preventDefault();
    }
  }

  /** Tiles and letters are left alone: quick taps on neighbouring ones are all meant. */
  private guardClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest('.button') : null;
    if (button && event.detail > 1 && this.clickOrigin?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.clickOrigin = button;
    }
  }
}
