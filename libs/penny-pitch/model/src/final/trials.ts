import { itemAt, type Trial } from '@parlour/shared/rules';
import { toss, tossesLeft, totalOf, type PennyPitchState } from '../play/toss';
import { classicDistribution, shareBelow } from './distribution';
import { landingsOf } from './odds';

/** The totals that `oneGame` tells apart. The first takes in all below it, and the last all above. */
export const TOTALS = [15, 16, 17, 18, 19, 20, 21, 22, 23, 24];

/** One classic toss, which lands on the outer ring, the inner ring or the centre. */
export function onePenny(): Trial {
  return {
    chances: landingsOf([]).map(({ chance }) => chance),
    run: (seed) => totalOf(toss(freshGame(seed))) - 1,
  };
}

/** A whole classic game, which comes to one of the `TOTALS`. */
export function oneGame(): Trial {
  const distribution = classicDistribution();
  const edges = [0, ...TOTALS.slice(1).map((total) => shareBelow(distribution, total)), 1];
  return {
    chances: TOTALS.map((_, index) => itemAt(edges, index + 1) - itemAt(edges, index)),
    run(seed) {
      let game = freshGame(seed);
      while (tossesLeft(game) > 0) game = toss(game);
      return TOTALS.slice(1).filter((total) => total <= totalOf(game)).length;
    },
  };
}

function freshGame(seed: number): PennyPitchState {
  return { mode: 'classic', seed, tosses: [] };
}
