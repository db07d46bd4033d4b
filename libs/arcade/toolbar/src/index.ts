export { LazyDialog } from './lazy-dialog';
export { Utilities } from './utilities';
