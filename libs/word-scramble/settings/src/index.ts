export { LOWER_CASE, WORD_LANGUAGE } from './settings';
