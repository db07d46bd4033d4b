import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Choice } from '@parlour/shared/ui';

let nextId = 0;

/** A labelled choice among things too many, or too wordy, for a row of cards. */
@Component({
  selector: 'pl-select-field',
  templateUrl: './select-field.html',
  styles: 'select { color: inherit; font: inherit; text-overflow: ellipsis; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SelectField<Value> {
  readonly label = input.required<string>();
  readonly choices = input.required<readonly Choice<Value>[]>();
  readonly value = input.required<Value>();
  readonly chosen = output<Value>();

  protected readonly id = `select-${nextId++}`;

  protected choose({ selectedIndex }: HTMLSelectElement): void {
    const choice = this.choices()[selectedIndex];
    if (choice) this.chosen.emit(choice.value);
  }
}
