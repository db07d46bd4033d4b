import { mahjongRules } from '@parlour/mahjong/model';
import { mahjongGuide } from '@parlour/mahjong/view';
import type { Rulebook } from '../../catalogue';

/** How "Your data" checks and words this game's records. */
export default { rules: mahjongRules, guide: mahjongGuide } satisfies Rulebook;
