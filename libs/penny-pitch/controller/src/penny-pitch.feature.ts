import { pennyPitchDealer, pennyPitchRules } from '@parlour/penny-pitch/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';

/** Penny Pitch's slice of the store. The game has no clock. */
export const pennyPitchFeature = createPlaythroughFeature({
  rules: pennyPitchRules,
  dealer: pennyPitchDealer,
  clock: () => 'none',
  waitsAtEnd: true,
  daily: () => ({ mode: 'fairground' }) as const,
  whyNoChallenge: ({ mode, players }) =>
    mode !== 'classic' && !players
      ? null
      : $localize`Play Aim or Fairground by yourself to challenge a friend.`,
});
