import { accept, type Dealer } from '@parlour/shared/rules';
import { dealQuirk, RIVAL_MATCH } from './rivals/rivals';
import { optionsSchema, type MatchSetup } from './startup/setup';

/** Only a rival's habit is dealt. All other chance comes from the seed as the game goes on. */
export const rockPaperScissorsDealer: Dealer<MatchSetup, MatchSetup> = {
  optionsSchema,
  deal: ({ rival, ...options }, seed) =>
    accept(rival ? { ...RIVAL_MATCH, rival, quirk: dealQuirk(rival, seed) } : options),
};
