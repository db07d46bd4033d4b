import { makeEnvironmentProviders, type EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideStore } from '@ngrx/store';
import * as arcadeEffects from './effects/arcade.effects';

/** The store that all games share. It belongs at the root, once. */
export function provideArcade(): EnvironmentProviders {
  return makeEnvironmentProviders([
    provideStore(
      {},
      { runtimeChecks: { strictStateSerializability: true, strictActionSerializability: true } },
    ),
    provideEffects(arcadeEffects),
  ]);
}
