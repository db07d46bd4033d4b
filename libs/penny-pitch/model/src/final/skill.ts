import { SQUARE_COUNT } from '../play/board';
import { chancesAround } from '../play/scatter';
import { prizeOn, type PennyPitchState } from '../play/toss';

/** One aim beside the best that there was for that penny. Worths are the points on average. */
export interface AimReview {
  readonly aim: number;
  readonly worth: number;
  readonly bestAim: number;
  readonly bestWorth: number;
  readonly points: number;
}

/** What the next penny would earn on average, if it were aimed at a square. */
export function worthOfAim(state: PennyPitchState, aim: number): number {
  const chances = chancesAround(aim);
  return (
    chances.reduce((sum, { square, percent }) => sum + percent * prizeOn(state, square), 0) / 100
  );
}

/** The aim that is worth the most for the next penny, with no thought for the later ones. */
export function bestAimOf(state: PennyPitchState): number {
  const worths = Array.from({ length: SQUARE_COUNT }, (_, aim) => worthOfAim(state, aim));
  return worths.indexOf(Math.max(...worths));
}

/** Each aimed toss, judged on the board as it then stood. */
export function reviewAims(state: PennyPitchState): AimReview[] {
  return state.tosses.flatMap(({ aim, points }, turn) => {
    if (aim === undefined) return [];
    const before = { ...state, tosses: state.tosses.slice(0, turn) };
    const bestAim = bestAimOf(before);
    const [worth, bestWorth] = [worthOfAim(before, aim), worthOfAim(before, bestAim)];
    return { aim, worth, bestAim, bestWorth, points };
  });
}
