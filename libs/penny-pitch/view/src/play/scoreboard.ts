import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TOSSES_PER_GAME } from '@parlour/penny-pitch/model';
import { Stat } from '@parlour/shared/ui';
import { Penny } from '../stall/penny';

/** The total and the tosses left, beside a tray that holds the pennies still to be tossed. */
@Component({
  selector: 'pl-penny-scoreboard',
  imports: [Penny, Stat],
  templateUrl: './scoreboard.html',
  styleUrl: './scoreboard.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Scoreboard {
  readonly total = input.required<number>();
  readonly left = input.required<number>();

  protected readonly slots = Array.from({ length: TOSSES_PER_GAME }, (_, slot) => slot);
}
