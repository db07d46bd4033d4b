import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Showdown } from '@parlour/rock-paper-scissors/model';
import { Picture, Renew } from '@parlour/shared/ui';
import { nameOf } from '../wording';

/** Two hands facing each other: fists that pump on each beat of the count, then the two throws. */
@Component({
  selector: 'pl-hands',
  imports: [Picture, Renew],
  templateUrl: './hands.html',
  styleUrl: './hands.css',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Hands {
  /** What to show, or nothing for two fists. */
  readonly showdown = input.required<Showdown | undefined>();
  readonly beat = input.required<number>();

  protected readonly sides = computed(() =>
    (['player', 'computer'] as const).map((side) => {
      const showdown = this.showdown();
      return {
        side,
        hand: showdown?.[side] ?? 'rock',
        caption: showdown ? nameOf(showdown[side]) : '',
        hasWon: showdown?.decision?.winner === side,
      };
    }),
  );
}
