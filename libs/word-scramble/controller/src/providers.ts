import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { providePlaythrough } from '@parlour/shared/playthrough';
import * as rackEffects from './play/rack.effects';
import { rackFeature } from './play/rack.feature';
import { wordScrambleFeature } from './word-scramble.feature';

/** Everything that the game's routes must provide. */
export function provideWordScramble(): EnvironmentProviders[] {
  return [
    providePlaythrough(wordScrambleFeature),
    provideState(rackFeature),
    provideEffects(rackEffects),
  ];
}
