import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import {
  BOARD_SIDE,
  boardAfter,
  isCovered,
  pointsOf,
  prizeOn,
  type Prize,
  type Toss,
} from '@parlour/penny-pitch/model';
import { countPoints } from '@parlour/shared/wording';
import { describePrize } from '../wording';
import { Penny } from './penny';

/**
 * The 25 squares as a table, with any content laid over them. A penny arcs in, and glances off if
 * its square is taken.
 */
@Component({
  selector: 'pl-penny-board',
  imports: [Penny],
  templateUrl: './penny-board.html',
  styleUrls: ['./rings.css', './prizes.css', './penny-board.css', './penny-flight.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PennyBoard {
  readonly tosses = input.required<readonly Toss[]>();
  /** The fairground's prizes, in place of the rings. */
  readonly board = input<readonly Prize[]>();
  /** How many of the tosses were made before the board appeared. Only later ones fly. */
  readonly settled = input(Infinity);
  /** The square to frame, as the one that the latest penny hit. */
  readonly marked = input<number>();

  protected readonly rows = computed(() => {
    const [board, tosses] = [this.board(), this.tosses()];
    const state = { ...(board && { board }), tosses };
    const covered = tosses
      .map(({ square }) => square)
      .filter((square) => isCovered(board, tosses, square));
    const cells = boardAfter(covered).map((square, index) => {
      const first = tosses.findIndex((toss) => toss.square === index);
      const arrivals = tosses.slice(this.settled()).filter((toss) => toss.square === index);
      const isLanding = square.chosen && first >= this.settled();
      // A square under a penny shows what that penny won.
      const points = square.chosen ? (tosses[first]?.points ?? 0) : prizeOn(state, index);
      const prize = board?.[index];
      return {
        index,
        isTaken: square.chosen,
        face: square.chosen || !board ? square.value : faceOf(prize, points),
        ring: board ? null : pointsOf(index),
        paint: prize === undefined ? null : paintOf(prize),
        worth: board ? faceOf(prize, points) : points,
        label: square.chosen
          ? $localize`Penny on ${countPoints(points)}:worth:`
          : describePrize(state, index),
        isLanding,
        glances: arrivals.slice(isLanding ? 1 : 0),
      };
    });
    return Array.from({ length: BOARD_SIDE }, (_, row) =>
      cells.slice(row * BOARD_SIDE, (row + 1) * BOARD_SIDE),
    );
  });
}

function faceOf(prize: Prize | undefined, points: number): string {
  return prize === 0 ? '' : String(points).replace('-', '−');
}

function paintOf(prize: Prize): string {
  if (typeof prize === 'string') return prize;
  if (prize === 0) return 'blank';
  return prize >= 7 ? 'big' : prize >= 4 ? 'middling' : 'small';
}
