import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A word's clue, on a slip of card. */
@Component({
  selector: 'pl-clue',
  template: `<p>
    <span class="visually-hidden">Clue: </span><bdi>{{ text() }}</bdi>
  </p>`,
  styleUrl: './clue.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Clue {
  readonly text = input.required<string>();
}
