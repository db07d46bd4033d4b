import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { PlayerName } from '@parlour/shared/controls';
import type { Player } from '@parlour/shared/rules';
import { Face } from './face';

let nextId = 0;

/** Players to tap: one of them as a radio group, or several as checkboxes in the order of their turns. */
@Component({
  selector: 'pl-faces',
  imports: [Face, PlayerName],
  templateUrl: './faces.html',
  styleUrl: './faces.css',
  host: { '[attr.role]': "most() > 1 ? 'group' : 'radiogroup'" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Faces {
  readonly players = input.required<readonly Player[]>();
  /** The ids of those who are chosen. */
  readonly chosen = input.required<readonly string[]>();
  /** How many can be chosen. */
  readonly most = input(1);
  readonly tapped = output<Player>();

  protected readonly group = `faces-${nextId++}`;

  constructor() {
    // In a long row, whoever is playing may be out of sight.
    const row = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      const card = this.players().length > 1 && row.querySelector(':checked')?.parentElement;
      if (card) row.scrollLeft = card.offsetLeft + card.offsetWidth - row.clientWidth;
    });
  }
}
