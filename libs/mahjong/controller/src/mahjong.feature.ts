import { mahjongDealer, mahjongRules } from '@parlour/mahjong/model';
import { describeRefusal } from '@parlour/mahjong/wording';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { dailyOptions } from './daily';

/** Mahjong's slice of the store. Its clock counts up from the deal. */
export const mahjongFeature = createPlaythroughFeature({
  rules: mahjongRules,
  dealer: mahjongDealer,
  describeRefusal,
  clock: () => 'runs',
  daily: dailyOptions,
});
