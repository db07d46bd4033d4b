export { EditorController, provideEditor } from './editor.controller';
export { exportLayout, linkToLayout } from './exports';
