export { provideAppearance } from './appearance';
export { Settings, type SettingValues } from './settings';
