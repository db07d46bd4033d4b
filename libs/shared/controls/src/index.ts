export { focusScreen, isDialogOpen } from './focus';
export { Icon } from './icon';
export { PlayerName } from './player-name';
export { Shortcut } from './shortcut';
export { Cue } from './sound/cue';
export type { CueName } from './sound/cues';
export { UI_SETTINGS } from './ui-settings';
