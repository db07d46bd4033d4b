import { Directive, ElementRef, inject } from '@angular/core';

/** Letters that follow each other within this many milliseconds are one run of typing. */
const TYPING_GAP = 1000;
/** Taps that are this close to each other, in milliseconds and in pixels, are one run of taps. */
const TAP_GAP = 500;
const TAP_SPREAD = 20;

/** A run of taps on one spot. */
interface Tapping {
  /** The label of the button on which it began, if it began on one. */
  readonly label: string | undefined;
  readonly count: number;
  readonly first: MouseEvent;
  readonly last: MouseEvent;
}

/**
 * Keeps a held key, or a run of taps or of typing, to the control on which it began. Otherwise it
 * would run on into whatever comes next, and dismiss a result or quit a game before anyone has seen it.
 */
@Directive({
  selector: '[plStrayInputGuard]',
  host: {
    '(keydown)': 'guardKey($event)',
    '(pointerdown)': 'countTap($event)',
    '(document:keydown)': 'guardTyping($event)',
  },
})
export class StrayInputGuard {
  private keyOrigin: EventTarget | null = null;
  private tapping: Tapping | null = null;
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

  /** A click's own count is no help here, since Chromium starts it again after three taps. */
  protected countTap(last: MouseEvent): void {
    const { tapping } = this;
    this.tapping =
      tapping && follows(last, tapping.last)
        ? { ...tapping, count: tapping.count + 1, last }
        : { label: buttonAt(last)?.textContent, count: 1, first: last, last };
  }

  /** Tiles and letters are left alone: quick taps on neighbouring ones are all meant. */
  private guardClick(event: MouseEvent): void {
    this.typing = null;
    const [button, { tapping }] = [buttonAt(event), this];
    // A click made by a key or a screen reader has a `detail` of 0.
    if (!button || !tapping || event.detail === 0) return;
    const isRun = tapping.count > 2 || (tapping.count === 2 && event.detail > 1);
    const hasTakenOver = button.textContent !== tapping.label && liesUnder(button, tapping.first);
    if (isRun && hasTakenOver) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}

function buttonAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('.button') : null;
}

function liesUnder(button: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return left <= x && x < right && top <= y && y < bottom;
}

function follows(tap: MouseEvent, before: MouseEvent): boolean {
  const distance = Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY);
  return tap.timeStamp - before.timeStamp < TAP_GAP && distance < TAP_SPREAD;
}

function isOutOfUse(field: HTMLInputElement): boolean {
  return !field.isConnected || field.readOnly || field.matches(':disabled, [inert] *');
}
