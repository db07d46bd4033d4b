import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';

let nextId = 0;

/** A labelled line of text, which is marked and explained while it has a `problem`. */
@Component({
  selector: 'pl-text-field',
  templateUrl: './text-field.html',
  styles: `
    :host {
      display: block;
    }
    .capitals {
      text-transform: uppercase;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TextField {
  readonly label = input.required<string>();
  readonly value = model.required<string>();
  readonly kind = input<'name' | 'capitals' | 'number'>('name');
  readonly placeholder = input('');
  /** Whether it takes the focus as its dialog opens. */
  readonly isFirst = input(false);
  readonly problem = input<string | null>(null);

  protected readonly id = `field-${nextId++}`;
}
