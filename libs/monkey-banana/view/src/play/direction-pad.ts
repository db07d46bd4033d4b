import { ChangeDetectionStrategy, Component, output } from '@angular/core';
import type { Direction } from '@parlour/monkey-banana/model';
import { Icon } from '@parlour/shared/ui';

/** Four buttons that act as the arrow keys do, holding included. */
@Component({
  selector: 'pl-direction-pad',
  imports: [Icon],
  templateUrl: './direction-pad.html',
  styleUrl: './direction-pad.css',
  host: { role: 'group', 'aria-label': 'Move the monkey' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DirectionPad {
  readonly pressed = output<Direction>();
  readonly lifted = output<Direction>();

  protected readonly buttons = [
    { direction: 'up', label: 'Up' },
    { direction: 'left', label: 'Left' },
    { direction: 'down', label: 'Down' },
    { direction: 'right', label: 'Right' },
  ] as const;

  /** A click that no pointer made comes from a keyboard or a screen reader, and is one tap. */
  protected click({ detail }: MouseEvent, direction: Direction): void {
    if (detail > 0) return;
    this.pressed.emit(direction);
    this.lifted.emit(direction);
  }
}
