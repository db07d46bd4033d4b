import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { habitKeptIn, type Match } from '@parlour/rock-paper-scissors/model';
import { Icon } from '@parlour/shared/controls';
import { Picture } from '@parlour/shared/ui';
import { nameOf } from '../wording';
import { opponentOf } from './cast';

/** The throws of a match in order, the rival's above the player's, in which a habit can be spotted. */
@Component({
  selector: 'pl-throw-strip',
  imports: [Icon, Picture],
  templateUrl: './throw-strip.html',
  styleUrl: './throw-strip.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThrowStrip {
  readonly match = input.required<Match>();
  /** Shows every throw and ticks those that kept to the habit. Otherwise it shows the latest that fit. */
  readonly isRevealed = input(false);

  protected readonly rival = computed(() => opponentOf(this.match().setup));
  protected readonly throws = computed(() => {
    const { showdowns } = this.match();
    const kept = this.isRevealed() ? habitKeptIn(this.match()) : [];
    const throws = showdowns.map(({ player, computer, decision }, turn) => ({
      turn,
      player,
      computer,
      winner: decision?.winner,
      isKept: kept[turn],
      label: $localize`${this.rival()}:rival: ${nameOf(computer)}:theirs:, you ${nameOf(player)}:yours:`,
    }));
    return this.isRevealed() ? throws : throws.slice(-6);
  });
}
