export { linkTo } from './link-to';
export { pack, unpack } from './packing';
