import { InjectionToken, signal, type Signal } from '@angular/core';

/** Whether a startup screen is choosing a room's game, and so asks for nobody's name. */
export const IS_FOR_ROOM = new InjectionToken<Signal<boolean>>('IS_FOR_ROOM', {
  factory: () => signal(false),
});
