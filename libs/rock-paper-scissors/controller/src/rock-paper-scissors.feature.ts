import { rockPaperScissorsRules } from '@parlour/rock-paper-scissors/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { accept } from '@parlour/shared/rules';

/** The match's slice of the store. The game has no clock, and nothing to deal. */
export const rockPaperScissorsFeature = createPlaythroughFeature({
  rules: rockPaperScissorsRules,
  optionsSchema: rockPaperScissorsRules.setupSchema,
  clock: () => 'none',
  recordsOn: 'end',
  signedWith: 'name',
  setUp: accept,
});
