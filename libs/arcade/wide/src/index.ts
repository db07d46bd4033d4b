export { WideFrame } from './wide-frame';
