export { LabBench } from './lab-bench';
export { labCsv } from './lab-csv';
