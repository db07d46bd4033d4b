export { Settings, type SettingValues } from './settings';
