import type { Setting } from '@parlour/shared/settings';

/** Whether tiles show small letters, as children first learn them. */
export const LOWER_CASE: Setting<boolean> = {
  key: 'settings.lowerCase',
  noun: $localize`lower-case tiles`,
  label: $localize`Lower-case tiles`,
  detail: $localize`abc, not ABC, in Word Scramble`,
  initial: false,
};
