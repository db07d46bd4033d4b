import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app/app';
import { appConfig } from './app/app.config';
import { trustOwnScripts } from './app/trusted-scripts';
import { COMMON_SPRITES, loadSprite } from './sprites';

trustOwnScripts();
COMMON_SPRITES.forEach(loadSprite);
bootstrapApplication(App, appConfig).catch((error: unknown) => {
  console.error(error);
});
