import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';

let nextId = 0;

/** A row that turns something on or off. Its `label` alone is its accessible name. */
@Component({
  selector: 'pl-switch',
  templateUrl: './switch.html',
  styleUrl: './switch.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Switch {
  readonly label = input.required<string>();
  readonly detail = input.required<string>();
  readonly isOn = model.required<boolean>();

  protected readonly id = `switch-${nextId++}`;
}
