import type { EnvironmentProviders } from '@angular/core';
import { providePlaythrough } from '@parlour/shared/playthrough';
import { pennyPitchFeature } from './penny-pitch.feature';

/** Everything that the game's routes must provide. */
export function providePennyPitch(): EnvironmentProviders[] {
  return [providePlaythrough(pennyPitchFeature)];
}
