export { OddsChart } from './odds-chart';
