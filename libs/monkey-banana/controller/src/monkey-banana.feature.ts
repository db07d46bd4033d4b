import { isTimed, monkeyBananaDealer, monkeyBananaRules } from '@parlour/monkey-banana/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';

/** Monkey Banana's slice of the store. A timed game's clocks wait for "Play". */
export const monkeyBananaFeature = createPlaythroughFeature({
  rules: monkeyBananaRules,
  dealer: monkeyBananaDealer,
  clock: (setup) => (isTimed(setup) ? 'waits' : 'none'),
  daily: () => ({ mode: 'classic' }) as const,
});
