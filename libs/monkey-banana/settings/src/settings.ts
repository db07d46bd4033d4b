import type { Setting } from '@parlour/shared/settings';

/** Whether a touch screen has arrows beside the field. Any other always has. */
export const ARROW_PAD: Setting<boolean> = {
  key: 'settings.arrowPad',
  noun: $localize`the arrow pad`,
  label: $localize`Arrow pad`,
  detail: $localize`On a touch screen, in Monkey Banana`,
  initial: false,
};
