import {
  RIVAL_MATCH,
  rockPaperScissorsDealer,
  rockPaperScissorsRules,
} from '@parlour/rock-paper-scissors/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';

/** The match's slice of the store. The game has no clock. */
export const rockPaperScissorsFeature = createPlaythroughFeature({
  rules: rockPaperScissorsRules,
  dealer: rockPaperScissorsDealer,
  clock: () => 'none',
  asksFor: 'name',
  daily: () => ({ ...RIVAL_MATCH, rival: 'mystery' }) as const,
  whyNoChallenge: ({ players }) =>
    players ? $localize`Play the computer to challenge a friend.` : null,
});
