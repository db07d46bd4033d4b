import { Directive, effect, inject, input, TemplateRef, ViewContainerRef } from '@angular/core';

/**
 * Builds its content anew whenever the key changes, which restarts a CSS animation and makes a
 * live region speak even when its words are the same as before.
 */
@Directive({ selector: '[plRenew]' })
export class Renew {
  readonly plRenew = input.required<unknown>();

  constructor() {
    const template = inject<TemplateRef<unknown>>(TemplateRef);
    const container = inject(ViewContainerRef);
    effect(() => {
      this.plRenew();
      container.clear();
      container.createEmbeddedView(template);
    });
  }
}
