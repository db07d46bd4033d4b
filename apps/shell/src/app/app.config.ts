import { provideBrowserGlobalErrorListeners, type ApplicationConfig } from '@angular/core';
import {
  provideRouter,
  UrlSerializer,
  withComponentInputBinding,
  withHashLocation,
} from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideArcade } from '@parlour/shared/playthrough/early';
import { provideAppearance } from '@parlour/shared/settings';
import { routes } from './app.routes';
import { ForgivingAddresses } from './forgiving-addresses';
import * as navigationEffects from './navigation.effects';
import * as offlineEffects from './update/offline.effects';

/** The root providers. Hash routes let any web server host the app, and keep links off its logs. */
export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes, withHashLocation(), withComponentInputBinding()),
    { provide: UrlSerializer, useValue: new ForgivingAddresses() },
    provideAppearance(),
    provideArcade(),
    provideEffects(navigationEffects, offlineEffects),
  ],
};
