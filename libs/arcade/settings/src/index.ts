export { SETTINGS } from './settings';
