import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { FIELD_SIDE, type Cell, type Chase } from '@parlour/monkey-banana/model';
import { Picture, Renew } from '@parlour/shared/ui';

/** The clearing, on which the monkey hops from cell to cell and faces its way. */
@Component({
  selector: 'pl-jungle-field',
  imports: [Picture, Renew],
  templateUrl: './jungle-field.html',
  styleUrl: './jungle-field.css',
  host: { role: 'img', '[attr.aria-label]': 'label()', '[style.--side]': 'side' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JungleField {
  readonly chase = input.required<Chase>();

  protected readonly side = FIELD_SIDE;
  protected readonly label = computed(() => {
    const { monkey, banana } = this.chase();
    return `Field. Monkey at ${placeOf(monkey.cell)}. Banana at ${placeOf(banana.cell)}.`;
  });
}

function placeOf({ row, column }: Cell): string {
  return `row ${row + 1}, column ${column + 1}`;
}
