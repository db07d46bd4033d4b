import { monkeyBananaRules } from '@parlour/monkey-banana/model';
import { monkeyBananaGuide } from '@parlour/monkey-banana/view';
import type { Rulebook } from '../../catalogue';

/** How "Your data" checks and words this game's records. */
export default { rules: monkeyBananaRules, guide: monkeyBananaGuide } satisfies Rulebook;
