import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { FIELD_SIDE, type Cell } from '@parlour/monkey-banana/model';
import { drawAt } from '@parlour/shared/rules';

const KINDS = ['bush', 'boulder', 'bush', 'stump'];

/** Bushes, boulders and stumps, in one picture that is drawn again only when one is added. */
@Component({
  selector: 'pl-obstacles',
  templateUrl: './obstacles.html',
  styleUrl: './obstacles.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Obstacles {
  /** The oldest first. */
  readonly cells = input.required<readonly Cell[]>();
  /** Whether the newest is seen to spring up. */
  readonly isGrowing = input.required<boolean>();

  /** How many cells the field has each way. */
  readonly side = input(FIELD_SIDE);

  protected readonly viewBox = computed(() => `0 0 ${this.side()} ${this.side()}`);
  /** A cell always bears the same kind of thing. */
  protected readonly things = computed(() =>
    this.cells().map(({ column, row }) => ({
      place: `translate(${column} ${row}) scale(.05)`,
      href: `#obstacle-${KINDS[drawAt(row, column, KINDS.length)]}`,
    })),
  );
}
