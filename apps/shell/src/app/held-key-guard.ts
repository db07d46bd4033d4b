import { Directive } from '@angular/core';

/**
 * Keeps a held Enter or Space to the control on which it went down. Otherwise it would run on
 * into whatever takes the focus next, and dismiss a result before anyone has seen it.
 */
@Directive({ selector: '[plHeldKeyGuard]', host: { '(keydown)': 'guard($event)' } })
export class HeldKeyGuard {
  private origin: EventTarget | null = null;

  protected guard(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) this.origin = event.target;
    else if (event.target !== this.origin) {
      this.origin = null;
      event.preventDefault();
    }
  }
}
