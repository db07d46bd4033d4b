import {
  endingOf,
  tilesOnBoard,
  type Board,
  type Click,
  type Ending,
  type Help,
  type Notice,
} from '@parlour/mahjong/model';
import { countTiles } from '@parlour/mahjong/wording';
import { itemAt } from '@parlour/shared/rules';
import { nameOf } from '../face-names';
import { describePair, SOLVER_FAILURES } from '../wording';

const NOTICES: Readonly<Record<Exclude<Notice, 'hint'>, string>> = {
  thinking: $localize`Thinking…`,
  'no-hint': $localize`No pair can win this game now.`,
  undone: $localize`Move undone.`,
  redone: $localize`Move redone.`,
  rewound: $localize`Back where you could still win.`,
  'never-winnable': $localize`Nobody could win this deal. Try Shuffle.`,
  shuffled: $localize`Shuffled. These tiles can be won.`,
  'no-shuffle': $localize`No shuffle of these tiles can be won.`,
  unknown: $localize`That one is too hard to work out.`,
  ...SOLVER_FAILURES,
};

/** Why nothing more can be done on a board. */
export const ENDINGS: Readonly<Record<Ending, string>> = {
  cleared: $localize`The board is clear`,
  stuck: $localize`No two free tiles match`,
  stacked: $localize`The last two tiles lie one on the other`,
};

/** One line on what has just happened: the answer to a request for help, or else the last click. */
export function commentOn(
  board: Board,
  click: Click | null,
  { notice, hint }: Pick<Help, 'notice' | 'hint'>,
): string {
  if (notice === 'hint' && hint) return $localize`Hint: take ${describePair(board, hint)}:pair:.`;
  if (notice && notice !== 'hint') return NOTICES[notice];

  const name = (tile: number): string => nameOf(itemAt(board.faces, tile));
  switch (click?.kind) {
    case undefined:
      return endingOf(board)
        ? $localize`There is no pair to take.`
        : $localize`Pick two free tiles that match.`;
    case 'select':
      return $localize`Selected: ${name(click.tile)}:name:.`;
    case 'deselect':
      return $localize`Nothing is selected.`;
    case 'remove':
      return $localize`Matched ${name(click.pair[1])}:name:. ${countTiles(tilesOnBoard(board).length)}:tiles: left.`;
    case 'blocked':
      return click.above.length > 0
        ? $localize`That tile has another on top.`
        : $localize`That tile is shut in on both sides.`;
  }
}
