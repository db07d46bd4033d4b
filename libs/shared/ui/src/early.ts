// What the first screen may import. The bundler would load all that the main index exports.
export { Icon } from './art/icon';
export { Shortcut } from './shortcut';
export { Cue } from './sound/cue';
export { UI_SETTINGS } from './ui-settings';
