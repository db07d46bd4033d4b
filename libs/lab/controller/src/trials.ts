import { InjectionToken } from '@angular/core';
import type { Trial } from '@parlour/shared/rules';

/** The trial of each experiment of the labs that have been opened, by its id. Functions cannot go in the store. */
export const TRIALS = new InjectionToken('TRIALS', { factory: () => new Map<string, Trial>() });
