export { ListDao } from './list-dao';
export { WordDao } from './word-dao';
