export { csvOf, lineOf, nameCell, textCell } from './csv';
