import { accept, type Dealer } from '@parlour/shared/rules';
import { dealFairground } from './play/fairground';
import { optionsSchema, type PennyPitchSetup } from './rules';

/** Only a fairground has a board to deal. All other chance comes from the seed as the game goes on. */
export const pennyPitchDealer: Dealer<PennyPitchSetup, PennyPitchSetup> = {
  optionsSchema,
  deal: ({ mode }, seed) =>
    accept(mode === 'fairground' ? { mode, board: dealFairground(seed) } : { mode }),
};
