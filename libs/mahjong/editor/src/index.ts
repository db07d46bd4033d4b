export { DraftsDialog } from './drafts-dialog';
export { LayoutEditor } from './layout-editor';
export { ShareDialog } from './share-dialog';
