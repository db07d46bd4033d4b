export type { Layout } from './layout';
export { ENCODINGS, FILE_LIMIT, openListFile } from './list-file';
export { previewOf, type Preview } from './preview';
export { readTable, type Table } from './table';
export { textOf } from './text-of';
