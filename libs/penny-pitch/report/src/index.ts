export { classReport } from './class-tosses';
