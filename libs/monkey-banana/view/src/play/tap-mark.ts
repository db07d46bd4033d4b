import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Cell } from '@parlour/monkey-banana/model';
import { Renew } from '@parlour/shared/ui';

/** A tap on the field, and whether the monkey can walk there. */
export interface Tap {
  readonly goal: Cell;
  readonly isBarred: boolean;
}

/** Answers a tap at once: a ring on its cell, or a cross where the monkey cannot go. */
@Component({
  selector: 'pl-tap-mark',
  imports: [Renew],
  template: `@if (tap(); as tap) {
    <div
      *plRenew="tap"
      [class.barred]="tap.isBarred"
      [style.--column]="tap.goal.column"
      [style.--row]="tap.goal.row"
    ></div>
  }`,
  styleUrl: './tap-mark.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TapMark {
  readonly tap = input.required<Tap | null>();
}
