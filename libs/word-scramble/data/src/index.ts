export { AnswerDao } from './answer-dao';

export { ListDao } from './list-dao';
export { WordDao } from './word-dao';
