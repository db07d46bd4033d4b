import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { BOARD_SIDE, boardAfter, pointsOf, type Toss } from '@parlour/penny-pitch/model';
import { counted } from '@parlour/shared/rules';
import { Renew } from '@parlour/shared/ui';

/** The 25 squares as a table. The latest penny arcs in, and glances off if its square is taken. */
@Component({
  selector: 'pl-penny-board',
  imports: [Renew],
  templateUrl: './penny-board.html',
  styleUrl: './penny-board.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyBoard {
  readonly tosses = input.required<readonly Toss[]>();
  readonly isAnimated = input(false);

  protected readonly latest = computed(() =>
    this.isAnimated() ? this.tosses().at(-1) : undefined,
  );
  protected readonly rows = computed(() => {
    const cells = boardAfter(this.tosses().map(({ square }) => square)).map((square, index) => {
      const points = pointsOf(index);
      const label = square.chosen
        ? `Penny on ${counted(points, 'point')}`
        : counted(points, 'point');
      return { index, square, points, label };
    });
    return Array.from({ length: BOARD_SIDE }, (_, row) =>
      cells.slice(row * BOARD_SIDE, (row + 1) * BOARD_SIDE),
    );
  });
}
