import { createEnvironmentInjector, type EnvironmentInjector } from '@angular/core';
import { provideEffects } from '@ngrx/effects';
import { provideRooms, SeatController } from '@parlour/rooms/controller';
import * as navigationEffects from './navigation.effects';

/** What keeps a seat in touch with its room, whichever screen is open. */
export const roomProviders = [provideRooms(), provideEffects(navigationEffects)];

/** Takes this tab's seat again after a reload on a screen that is not the room's, so that no round is missed. */
export function comeBack(parent: EnvironmentInjector): void {
  createEnvironmentInjector(roomProviders, parent).get(SeatController).resume();
}
