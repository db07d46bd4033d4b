export type { LayoutFormat } from './draft';
export { checkFileSize } from './limits';
export { readCourseLayout } from './readers/course';
