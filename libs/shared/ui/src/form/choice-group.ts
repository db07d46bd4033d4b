import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { Picture } from '../art/picture';

let nextId = 0;

/** One of the things on offer. Its `label` alone is its accessible name. */
export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  readonly picture?: string;
  /** The language of the label, if it is not the page's. */
  readonly language?: string;
}

/** A radio group drawn as a row of cards. */
@Component({
  selector: 'pl-choice-group',
  imports: [Picture],
  templateUrl: './choice-group.html',
  styleUrl: './choice-group.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChoiceGroup<Value> {
  readonly label = input.required<string>();
  readonly choices = input.required<readonly Choice<Value>[]>();
  readonly value = model.required<Value>();
  /** Locks the choice. The chosen card stays enabled, so that it keeps the focus. */
  readonly isLocked = input(false);
  /** How many cards go in a row, if there are too many for one. */
  readonly columns = input<number>();
  readonly isLabelHidden = input(false);
  readonly problem = input<string | null>(null);

  protected readonly id = `choices-${nextId++}`;
}
