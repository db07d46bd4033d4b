import { drawAt, type Trial } from '@parlour/shared/rules';
import { drawComputerThrow } from '../play/computer';
import { roundsToPlay, seal, showHands, tallyOf, type Match } from '../play/match';
import { DEFAULT_SETUP, type MatchSetup } from '../startup/setup';
import { VARIANTS, type VariantId } from '../startup/variant';
import { resultOddsOf } from './odds';

/** One showing of two random hands, which the first wins, ties or loses. */
export function oneThrow(variant: VariantId): Trial {
  const setup = { ...DEFAULT_SETUP, variant };
  const { win, tie, loss } = resultOddsOf({ setup, showdowns: [] });
  return {
    chances: [win.chance, tie.chance, loss.chance],
    run(seed) {
      const { player, computer } = tallyOf(
        playedAtRandom(setup, seed, ({ showdowns }) => showdowns.length > 0),
      );
      return 1 - player + computer;
    },
  };
}

/** A match of three rounds, in which the first of two random players wins 3, 2, 1 or none. */
export function oneMatch(): Trial {
  return {
    chances: [1, 3, 3, 1].map((ways) => ways / 2 ** DEFAULT_SETUP.length),
    run: (seed) =>
      tallyOf(playedAtRandom(DEFAULT_SETUP, seed, (match) => roundsToPlay(match) === 0)).computer,
  };
}

function playedAtRandom(setup: MatchSetup, seed: number, isDone: (match: Match) => boolean): Match {
  const ownSeed = drawAt(seed, -1, 2 ** 32);
  let state = seal({ setup, showdowns: [] }, seed);
  while (!isDone(state.match)) {
    const shown = showHands(
      state,
      drawComputerThrow(VARIANTS[setup.variant], ownSeed, state.match.showdowns.length),
    );
    if (shown.ok) state = shown.value;
  }
  return state.match;
}
