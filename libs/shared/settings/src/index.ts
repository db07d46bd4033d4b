export { provideAppearance } from './appearance';
export { LANGUAGE, MOTION, SHORTCUTS, SOUND, THEME } from './common';
export type { Setting } from './setting';
export { Settings } from './settings';
