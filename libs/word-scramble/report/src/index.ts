export { classReport } from './class-words';
