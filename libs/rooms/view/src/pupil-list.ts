import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Pupil } from '@parlour/rooms/model';
import { Icon } from '@parlour/shared/controls';
import { nameOf } from './wording';

const ROOM_FOR_LETTERS = 190;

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
  /** The names shrink as they come, so that their area stays about the same. */
  protected readonly size = computed(() => {
    const letters = this.pupils().reduce((sum, { shown }) => sum + nameOf(shown).length + 4, 0);
    return Math.min(1, Math.sqrt(ROOM_FOR_LETTERS / letters));
  });
}
