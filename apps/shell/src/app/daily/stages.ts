import type { DailyTry } from '@parlour/shared/playthrough';

/** How far today's try at a daily has come, in a word or two. */
export const STAGES: Readonly<Record<DailyTry['stage'], string>> = {
  dealt: 'One try a day',
  begun: 'Under way',
  'given-up': 'Given up',
  done: 'Done',
};
