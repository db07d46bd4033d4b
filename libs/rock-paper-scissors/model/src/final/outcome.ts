import { highestFirst, type Outcome } from '@parlour/shared/rules';
import { roundsToPlay, tallyOf, type Match } from '../play/match';

const WORDS = { win: 'Won', loss: 'Lost', draw: 'Drew' } as const;

/** The side with more wins takes the match. Results rank by the player's lead. */
export function outcomeOf(match: Match): Outcome | null {
  if (roundsToPlay(match) > 0) return null;
  const { player, computer } = tallyOf(match);
  const result = player === computer ? 'draw' : player > computer ? 'win' : 'loss';
  return {
    result,
    score: player,
    rank: [highestFirst(player - computer)],
    summary: `${WORDS[result]} ${player}–${computer}`,
  };
}
