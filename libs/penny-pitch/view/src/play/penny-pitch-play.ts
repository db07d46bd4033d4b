import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { BOARD_SIDE, tossesLeft, totalOf, type PennyPitchState } from '@parlour/penny-pitch/model';
import { counted } from '@parlour/shared/rules';
import { Icon, Renew, Stat } from '@parlour/shared/ui';
import { PennyBoard } from '../penny-board';

/** The board, the total, the tosses left, and what became of the latest penny. */
@Component({
  selector: 'pl-penny-pitch-play',
  imports: [Icon, PennyBoard, Renew, Stat],
  templateUrl: './penny-pitch-play.html',
  styleUrl: './penny-pitch-play.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyPitchPlay {
  readonly state = input.required<PennyPitchState>();
  readonly tossed = output();
  readonly wasReset = output();

  protected readonly total = computed(() => totalOf(this.state()));
  protected readonly left = computed(() => tossesLeft(this.state()));
  protected readonly commentary = computed(() => {
    const latest = this.state().tosses.at(-1);
    if (!latest) return 'Toss your first penny.';
    const place = `Row ${Math.floor(latest.square / BOARD_SIDE) + 1}, column ${(latest.square % BOARD_SIDE) + 1}`;
    return latest.points > 0
      ? `${place}: ${counted(latest.points, 'point')}.`
      : `${place} already has a penny, so that toss scores nothing.`;
  });
}
