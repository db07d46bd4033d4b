export { KeptLists } from './kept-lists';
export { ListEditor } from './list-editor';
export { ShareDialog } from './share-dialog';
