import { InjectionToken } from '@angular/core';
import type { Guide } from '@parlour/shared/ui';

/** The guide of the game under whose route a screen is shown. */
export const CURRENT_GUIDE = new InjectionToken<Guide>('CURRENT_GUIDE');
