import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { providePlaythrough } from '@parlour/shared/playthrough';
import { monkeyBananaFeature } from './monkey-banana.feature';
import * as fieldEffects from './play/field.effects';

/** Everything that the game's routes must provide. */
export function provideMonkeyBanana(): EnvironmentProviders[] {
  return [providePlaythrough(monkeyBananaFeature), provideEffects(fieldEffects)];
}
