import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { NgComponentOutlet } from '@angular/common';
import type { Type } from '@angular/core';
import { Router } from '@angular/router';
import { SeatController } from '@parlour/rooms/controller';
import { LineNotice } from '@parlour/rooms/view';
import { PlaythroughController } from '@parlour/shared/playthrough';
import { Dialog, Renew } from '@parlour/shared/ui';

/** Goes around a game's ordinary play screen in a room, with the host's pause and the state of the line. */
@Component({
  selector: 'pl-room-frame',
  imports: [Dialog, LineNotice, NgComponentOutlet, Renew],
  templateUrl: './room-frame.html',
  styleUrl: './room-frame.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomFrame {
  /** The game's play page, from the route. */
  readonly play = input.required<Type<unknown>>();
  /** `final` fetches a finished game only to show its final screen. */
  readonly then = input<string>();

  protected readonly seats = inject(SeatController);
  private readonly playthrough = inject(PlaythroughController);

  protected readonly isDealt = computed(
    () => this.playthrough.current()?.id === this.seats.gameId(),
  );
  protected readonly isPaused = computed(
    () => this.seats.view()?.phase === 'paused' && !this.playthrough.current()?.outcome,
  );
  /** Escape closes any dialog, so each one brings the pause's back. */
  protected readonly escapes = signal(0);
  protected readonly rewindsSeen = signal(this.seats.rewinds());

  constructor() {
    const [router, { id }] = [inject(Router), this.playthrough.game.rules];
    const onward = computed(() => {
      const view = this.seats.view();
      if (this.then() === 'final' && this.isDealt() && this.playthrough.current()?.outcome)
        return `${id}/final`;
      const isOver =
        view && (view.game !== id || !view.status || (view.phase === 'ended' && !this.then()));
      return !this.seats.seat() || isOver ? 'room' : null;
    });
    effect(() => {
      const path = onward();
      if (path) untracked(() => void router.navigateByUrl(path, { replaceUrl: true }));
    });
    this.seats.openBoard(id);
    inject(DestroyRef).onDestroy(() => {
      this.playthrough.pause();
      this.seats.closeBoard();
      this.playthrough.takeUp(null);
    });
  }

  protected reload(): void {
    location.reload();
  }
}
