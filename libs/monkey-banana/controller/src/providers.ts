import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { providePlaythrough } from '@parlour/shared/playthrough';
import { monkeyBananaFeature } from './monkey-banana.feature';
import * as fieldEffects from './play/field.effects';
import * as ghostEffects from './play/ghost.effects';
import { ghostFeature } from './play/ghost.feature';

/** Everything that the game's routes must provide. */
export function provideMonkeyBanana(): EnvironmentProviders[] {
  return [
    providePlaythrough(monkeyBananaFeature),
    provideState(ghostFeature),
    provideEffects(fieldEffects, ghostEffects),
  ];
}
