import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ROOM_LIMITS, type RoomSummary } from '@parlour/rooms/model';
import { describeDate } from '@parlour/rooms/view';
import { Dialog } from '@parlour/shared/ui';
import { entryOf } from '../entry-of';

/** A host's rooms, each with the way to its screen and its report, and a reminder to delete old ones. */
@Component({
  selector: 'pl-room-list',
  imports: [Dialog, RouterLink],
  templateUrl: './room-list.html',
  styleUrl: './room-list.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RoomList {
  readonly rooms = input.required<readonly RoomSummary[]>();
  readonly deleted = output<string>();

  protected readonly describeDate = describeDate;
  protected readonly entryOf = entryOf;
  protected readonly doomed = signal<RoomSummary | null>(null);
  protected readonly old = computed(() =>
    this.rooms().filter(({ openedAt }) => Date.now() - openedAt > ROOM_LIMITS.term),
  );
}
