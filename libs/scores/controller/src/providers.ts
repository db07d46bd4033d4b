import { makeEnvironmentProviders, type EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as effects from './scores.effects';
import { scoresFeature } from './scores.feature';

/** The state and effects of the Scores screen. One slice serves every game in turn. */
export function provideScores(): EnvironmentProviders {
  return makeEnvironmentProviders([provideState(scoresFeature), provideEffects(effects)]);
}
