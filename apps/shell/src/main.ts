import { bootstrapApplication } from '@angular/platform-browser';
import { fetchScripts, trustOwnScripts } from '@parlour/arcade/safeguards';
import { COMMON_SPRITES, loadSprite } from '@parlour/shared/sprites';
import { App } from './app/app';
import { appConfig } from './app/app.config';

// The build has every lazy import call this by name.
Object.assign(globalThis, { fetchScripts });
trustOwnScripts();
COMMON_SPRITES.forEach(loadSprite);
bootstrapApplication(App, appConfig).catch((error: unknown) => {
  console.error(error);
  const alert = document.querySelector('#first-paint > [role=alert]');
  if (alert)
    alert.textContent = $localize`Parlour could not start. Check the connection and reload this page, or try a newer browser.`;
});
