import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { Poster } from '@parlour/arcade/catalogue';
import { Ticket } from '@parlour/arcade/ticket';
import { SeatController } from '@parlour/rooms/controller';
import { canPlay } from '@parlour/rooms/model';
import { describeDate, LineNotice, nameOf, Standings } from '@parlour/rooms/view';
import { entryOf } from '../entry-of';

/** A player's screen between games: the wait for a round, the way to its board, and its standings. */
@Component({
  selector: 'pl-room-page',
  imports: [LineNotice, Poster, RouterLink, Standings, Ticket],
  templateUrl: './room-page.html',
  styleUrl: './room-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomPage {
  protected readonly seats = inject(SeatController);
  protected readonly canPlay = canPlay;
  protected readonly describeDate = describeDate;
  protected readonly entryOf = entryOf;
  protected readonly heading = computed(
    () => $localize`Room ${this.seats.seat()?.code ?? ''}:code:`,
  );
  protected readonly summary = computed(() => {
    const view = this.seats.view();
    return view ? $localize`You are ${nameOf(view.name)}:name:.` : $localize`Connecting…`;
  });

  constructor() {
    const router = inject(Router);
    effect(() => {
      if (!this.seats.seat()) void router.navigate(['join'], { replaceUrl: true });
    });
  }
}
