export { challengeLink, readChallenge, type ReceivedChallenge } from './challenge';
export { linkTo } from './link-to';
export { pack, unpack } from './packing';
