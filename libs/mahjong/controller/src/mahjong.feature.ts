import { deal, mahjongOptionsSchema, mahjongRules } from '@parlour/mahjong/model';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';

/** Mahjong's slice of the store. Its clock counts up from the deal. */
export const mahjongFeature = createPlaythroughFeature({
  rules: mahjongRules,
  optionsSchema: mahjongOptionsSchema,
  clock: () => 'runs',
  recordsOn: 'end',
  signedWith: 'name',
  setUp: deal,
});
