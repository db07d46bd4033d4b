import { ChangeDetectionStrategy, Component, computed, effect, input } from '@angular/core';
import { loadSprite, spriteState } from '@parlour/shared/sprites';

/** A square colour illustration that fills the width it is given. Screen readers pass over it. */
@Component({
  selector: 'pl-picture',
  template: `<svg viewBox="0 0 1 1" aria-hidden="true">
    <use [attr.href]="'#' + sprite() + '-' + id()" />
  </svg>`,
  styles: `
    :host,
    svg {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Picture {
  /** One of the common pictures, or with a sprite's name before it one of that: `extras/crab`. */
  readonly name = input.required<string>();

  protected readonly id = computed(() => this.name().split('/').at(-1));
  protected readonly sprite = computed(() => this.name().split('/').at(-2) ?? 'pictures');

  constructor() {
    effect(() => {
      if (!spriteState(this.sprite())) loadSprite(this.sprite());
    });
  }
}
