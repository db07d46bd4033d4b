import type { Measure } from '@parlour/shared/ui';

/** Rounds won less rounds lost, by which matches are ranked too. */
export const LEAD: Measure = {
  label: 'Lead in rounds',
  kind: 'margin',
  better: 'higher',
  of: ({ rank: [deficit = 0] }) => 0 - deficit,
};
