import {
  inject,
  provideBrowserGlobalErrorListeners,
  provideEnvironmentInitializer,
  type ApplicationConfig,
} from '@angular/core';
import { REMOVE_STYLES_ON_COMPONENT_DESTROY } from '@angular/platform-browser';
import {
  provideRouter,
  UrlSerializer,
  withComponentInputBinding,
  withHashLocation,
} from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideStorageCare } from '@parlour/arcade/notices';
import { changeLanguage, ForgivingAddresses, provideLiveText } from '@parlour/arcade/safeguards';
import { Roster } from '@parlour/players/controller';
import { turnTheDay } from '@parlour/shared/calendar';
import { provideAppearance } from '@parlour/shared/settings';
import { provideArcade } from '@parlour/shared/store';
import { routes } from './app.routes';
import { fetchGames } from './fetch-games.effects';
import * as navigationEffects from './navigation.effects';
import { stayInRoom } from './stay-in-room';
import * as offlineEffects from './offline.effects';

/** The root providers. Hash routes let any web server host the app, and keep links off its logs. */
export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes, withHashLocation(), withComponentInputBinding()),
    { provide: UrlSerializer, useValue: new ForgivingAddresses() },
    // To drop a sheet of styles and add it again, as each new word would, restyles the whole page.
    { provide: REMOVE_STYLES_ON_COMPONENT_DESTROY, useValue: false },
    provideLiveText(),
    provideAppearance(),
    provideArcade(),
    provideEffects(navigationEffects, offlineEffects, { changeLanguage, fetchGames, turnTheDay }),
    provideStorageCare(),
    provideEnvironmentInitializer(() => inject(Roster)),
    provideEnvironmentInitializer(stayInRoom),
  ],
};
