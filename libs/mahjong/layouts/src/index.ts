export { builtInLayouts, defaultLayout, type BuiltInLayout } from './built-in';
export { isTall } from './tall';
