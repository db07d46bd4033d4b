import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { providePlaythrough } from '@parlour/shared/playthrough';
import * as envelopeEffects from './envelope/envelope.effects';
import { envelopeFeature } from './envelope/envelope.feature';
import * as countEffects from './play/count.effects';
import { countFeature } from './play/count.feature';
import { rockPaperScissorsFeature } from './rock-paper-scissors.feature';

/** Everything that the game's routes must provide. */
export function provideRockPaperScissors(): EnvironmentProviders[] {
  return [
    providePlaythrough(rockPaperScissorsFeature),
    provideState(countFeature),
    provideState(envelopeFeature),
    provideEffects(countEffects, envelopeEffects),
  ];
}
