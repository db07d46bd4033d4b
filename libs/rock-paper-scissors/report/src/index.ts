export { classReport } from './class-throws';
