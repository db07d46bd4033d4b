export { AnswerDao } from './answer-dao';
export { isStored } from './is-stored';
export { whenKeptChanges } from './kept-changes';
export { ListDao } from './list-dao';
export { WordDao } from './word-dao';
