export { DEFAULT_FILES, defaultLayout, easyLayout, layoutIn } from './defaults';
