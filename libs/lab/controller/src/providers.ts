import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as labEffects from './lab.effects';
import { labFeature } from './lab.feature';

/** Everything that a lab's route must provide. */
export function provideLab(): EnvironmentProviders[] {
  return [provideState(labFeature), provideEffects(labEffects)];
}
