export { isLocal } from './is-local';
export { ShareButtons } from './share-buttons';
export { ShareLink } from './share-link';
export { QrCode } from './qr-code';
