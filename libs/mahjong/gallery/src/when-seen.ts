import { DestroyRef, Directive, ElementRef, inject, output } from '@angular/core';

/** Says when its element first comes within a screen's height of being seen. */
@Directive({ selector: '[plWhenSeen]' })
export class WhenSeen {
  readonly plWhenSeen = output();

  constructor() {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        this.plWhenSeen.emit();
      },
      { rootMargin: '100% 0px' },
    );
    observer.observe(inject<ElementRef<Element>>(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => {
      observer.disconnect();
    });
  }
}
