export { LOWER_CASE } from './settings';
