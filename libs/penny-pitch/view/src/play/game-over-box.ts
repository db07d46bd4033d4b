import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { totalsOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { Shortcut } from '@parlour/shared/controls';
import type { Seeding } from '@parlour/shared/rules';
import { Dialog } from '@parlour/shared/ui';
import { Penny } from '../stall/penny';
import { describeToss } from '../wording';

/** The message box after the last toss. It fades in once that penny has landed. */
@Component({
  selector: 'pl-game-over-box',
  imports: [Dialog, Penny, Shortcut],
  templateUrl: './game-over-box.html',
  styleUrl: './game-over-box.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameOverBox {
  readonly state = input.required<PennyPitchState>();
  /** Everyone who shares the board, in a match. */
  readonly names = input<readonly string[]>([]);
  readonly seeding = input<Seeding>('random');
  readonly closed = output();
  readonly continued = output();

  protected readonly totals = computed(() => totalsOf(this.state()));
  /** The box silences the commentary behind it, so it tells of the last penny itself. */
  protected readonly lastToss = computed(() => describeToss(this.state()));
}
