export { LabController } from './lab.controller';
export { provideLab } from './providers';
