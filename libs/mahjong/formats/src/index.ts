export type { LayoutFormat } from './draft';
export { checkFileSize } from './limits';
export { readLayoutFile, type LayoutReading } from './read-layout-file';
export { readCourseLayout } from './readers/course';
export { writeKMahjongg } from './write-kmahjongg';
