export { csvOf, nameCell, textCell } from './csv';
