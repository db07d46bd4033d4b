export { Database } from './database';
export { PreferenceDao } from './preference-dao';
export { ScoreDao } from './score-dao';
export { StorageError } from './storage-error';
