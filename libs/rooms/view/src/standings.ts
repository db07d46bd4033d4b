import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { RoomView } from '@parlour/rooms/model';
import type { Wording } from '@parlour/shared/wording';
import { nameOf } from './wording';

/** The best results of a round, and how many have finished. It takes its size from the text around it. */
@Component({
  selector: 'pl-standings',
  templateUrl: './standings.html',
  styleUrl: './standings.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Standings {
  readonly view = input.required<RoomView>();
  /** Words an outcome of the round's game. */
  readonly summarise = input.required<Wording>();

  protected readonly nameOf = nameOf;
}
