export { HelpDialog } from './help-dialog';
export { SettingsDialog } from './settings-dialog';
