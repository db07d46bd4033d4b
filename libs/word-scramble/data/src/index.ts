export { WordDao } from './word-dao';
