import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as replayEffects from './replay.effects';
import { replayFeature } from './replay.feature';

/** Everything that a replay screen's route must provide. */
export function provideReplay(): EnvironmentProviders[] {
  return [provideState(replayFeature), provideEffects(replayEffects)];
}
