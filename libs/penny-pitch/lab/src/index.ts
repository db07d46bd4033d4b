export { experiments } from './experiments';
