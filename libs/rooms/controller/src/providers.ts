import type { EnvironmentProviders } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import * as hostEffects from './host/host.effects';
import { hostFeature } from './host/host.feature';
import { playRound } from './seat/round.effects';
import * as seatEffects from './seat/seat.effects';
import { seatFeature } from './seat/seat.feature';

/** What every screen of a room needs. Its effects then run on, whichever screen is open. */
export function provideRooms(): EnvironmentProviders[] {
  return [
    provideState(seatFeature),
    provideState(hostFeature),
    provideEffects(seatEffects, hostEffects),
  ];
}

/** What a game's own route needs beside that, to be played in a room. */
export function provideRoomGame(): EnvironmentProviders {
  return provideEffects({ playRound });
}
