import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A labelled figure above a board, such as a score. */
@Component({
  selector: 'pl-stat',
  template: `<span aria-hidden="true">{{ label() }}</span
    ><b>{{ value() }}</b>`,
  styleUrl: './stat.css',
  host: { role: 'group', '[attr.aria-label]': 'label()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Stat {
  readonly label = input.required<string>();
  readonly value = input.required<string | number>();
}
