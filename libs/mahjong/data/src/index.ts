export { LayoutDao } from './layout-dao';
export { LayoutFiles } from './layout-files';
