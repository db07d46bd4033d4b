import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import type { Pupil } from '@parlour/rooms/model';
import { Icon } from '@parlour/shared/controls';
import { nameOf } from './wording';

/** Who has come, under the names that the class may see. Each is a button, for the host. */
@Component({
  selector: 'pl-pupil-list',
  imports: [Icon],
  templateUrl: './pupil-list.html',
  styleUrl: './pupil-list.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilList {
  readonly pupils = input.required<readonly Pupil[]>();
  readonly chosen = output<number>();

  protected readonly nameOf = nameOf;
}
