import { pennyPitchRules } from '@parlour/penny-pitch/model';
import { pennyPitchGuide } from '@parlour/penny-pitch/view';
import type { Rulebook } from '../../catalogue';

/** How "Your data" checks and words this game's records. */
export default { rules: pennyPitchRules, guide: pennyPitchGuide } satisfies Rulebook;
