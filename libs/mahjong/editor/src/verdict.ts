import {
  difficultyOf,
  type Difficulty,
  type Rating,
  type SolverFailure,
} from '@parlour/mahjong/model';
import type { Check } from '@parlour/mahjong/sketch';
import { SOLVER_FAILURES } from '@parlour/mahjong/view';
import { countTiles, describeRefusal } from '@parlour/mahjong/wording';

const WINNABLE: Readonly<Record<Difficulty, string>> = {
  easy: $localize`It can be won, and is easy.`,
  medium: $localize`It can be won, and is of medium difficulty.`,
  hard: $localize`It can be won, and is hard.`,
};

/** Whether a sketch can be won and how hard it is, or what keeps it from being played. */
export function describeSketch({ layout }: Check, rating: Rating | SolverFailure | null): string {
  if (layout.ok) return `${countTiles(layout.value.places.length)}. ${describeRating(rating)}`;
  if (layout.reason.kind === 'no-tiles')
    return $localize`Tap the grid to place a tile. Tap a tile to put one on top.`;
  if (layout.reason.kind !== 'odd-tiles') return describeRefusal(layout.reason);
  return $localize`${countTiles(layout.reason.figures.tiles)}:tiles:, which is odd. Add or erase one.`;
}

function describeRating(rating: Rating | SolverFailure | null): string {
  if (!rating) return $localize`Checking…`;
  if (rating.verdict !== 'rated') return SOLVER_FAILURES[rating.verdict];
  return rating.winRate === null
    ? $localize`No way to win was found. Lower the tallest pile, or add tiles around it.`
    : WINNABLE[difficultyOf(rating.winRate)];
}
