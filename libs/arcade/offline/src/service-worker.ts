import { createEnvironmentInjector, type EnvironmentInjector } from '@angular/core';
import { provideServiceWorker } from '@angular/service-worker';
import { provideEffects } from '@ngrx/effects';
import * as languageEffects from './language.effects';
import * as updateEffects from './update.effects';

const SCRIPT = 'service-worker.js';

/** Starts the effects that watch for updates, and registers the worker that stores every file. */
export async function startServiceWorker(app: EnvironmentInjector): Promise<void> {
  createEnvironmentInjector(
    [provideServiceWorker(SCRIPT), provideEffects(updateEffects, languageEffects)],
    app,
  );
  // Angular would do this only as the app starts, which has been and gone.
  await navigator.serviceWorker.register(SCRIPT);
}
