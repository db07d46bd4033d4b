export { LayoutDao } from './layout-dao';
export { LayoutFiles } from './layout-files';
export { Solver } from './solver/solver';
