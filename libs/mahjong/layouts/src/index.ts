export { builtInLayouts, defaultLayout } from './built-in';
export { isTall } from './tall';
