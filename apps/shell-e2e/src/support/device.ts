// What a player can set in the browser or the system, outside the arcade.
import { tellBrowser } from './browser';

const TEXT_SIZE = 16;

/** Sets media features, such as `forced-colors`. Those that are left out go back to normal. */
export function setMedia(features: Record<string, string>): void {
  tellBrowser('Emulation.setEmulatedMedia', {
    features: Object.entries(features).map(([name, value]) => ({ name, value })),
  });
}

/** Scales the browser's default text size, which media queries in `rem` follow too. */
export function scaleText(factor: number): void {
  tellBrowser('Page.setFontSizes', { fontSizes: { standard: TEXT_SIZE * factor } });
}

/** The browser outlives a test, so each one that sets anything must end with this. */
export function resetDevice(): void {
  setMedia({});
  scaleText(1);
}
