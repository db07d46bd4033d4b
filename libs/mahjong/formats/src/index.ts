export { checkFileSize } from './limits';
export { readLayoutFile, type LayoutReading } from './read-layout-file';
