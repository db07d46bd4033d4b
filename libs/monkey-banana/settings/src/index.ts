export { ARROW_PAD } from './settings';
