import { Directive, ElementRef, inject } from '@angular/core';

/** Letters that follow each other within this many milliseconds are one run of typing. */
const TYPING_GAP = 1000;

/**
 * Keeps a held key, a double tap or a run of typing to the control on which it began. Otherwise it
 * would run on into whatever comes next, and dismiss a result or quit a game before anyone has seen it.
 */
@Directive({
  selector: '[plStrayInputGuard]',
  host: { '(keydown)': 'guardKey($event)', '(document:keydown)': 'guardTyping($event)' },
})
export class StrayInputGuard {
  private keyOrigin: EventTarget | null = null;
  private clickOrigin: Element | null = null;
  private typing: { readonly field: HTMLInputElement; readonly at: number } | null = null;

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

  /** When time runs out in the middle of a word, the rest of it must not act as shortcuts. */
  protected guardTyping(event: KeyboardEvent): void {
    const { typing } = this;
    const { target, timeStamp: at } = event;
    this.typing = null;
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey) return;
    if (target instanceof HTMLInputElement) {
      this.typing = { field: target, at };
    } else if (typing && at - typing.at < TYPING_GAP && isOutOfUse(typing.field)) {
      this.typing = { ...typing, at };
      event.preventDefault();
    }
  }

  /** Tiles and letters are left alone: quick taps on neighbouring ones are all meant. */
  private guardClick(event: MouseEvent): void {
    this.typing = null;
    const button = event.target instanceof Element ? event.target.closest('.button') : null;
    if (button && event.detail > 1 && this.clickOrigin?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.clickOrigin = button;
    }
  }
}

function isOutOfUse(field: HTMLInputElement): boolean {
  return !field.isConnected || field.readOnly || field.matches(':disabled, [inert] *');
}
