import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  DOCUMENT,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';

let nextId = 0;

/**
 * A modal box that is open for as long as it is in the page. Focus goes to the child marked
 * `data-first-focus`, or else to the heading, where a stray Enter does nothing.
 */
@Component({
  selector: 'pl-dialog',
  templateUrl: './dialog.html',
  styleUrl: './dialog.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Dialog {
  readonly heading = input.required<string>();
  /** An `alertdialog` has its whole content read out as it opens. */
  readonly kind = input<'dialog' | 'alertdialog'>('alertdialog');
  /** The player pressed Escape. */
  readonly dismissed = output();

  protected readonly id = `dialog-${nextId++}`;
  private readonly box = viewChild.required<ElementRef<HTMLDialogElement>>('box');

  constructor() {
    const opener = inject(DOCUMENT).activeElement;
    afterNextRender(() => {
      const box = this.box().nativeElement;
      box.showModal();
      box.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    });
    // The browser hands focus back when a dialog closes, but not when it is taken out of the page.
    inject(DestroyRef).onDestroy(() => {
      if (opener instanceof HTMLElement) opener.focus();
    });
  }
}
