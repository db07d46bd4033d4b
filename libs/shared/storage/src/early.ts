// What the first screen may import. The bundler would load all that the main index exports.
export { Changes } from './changes';
export { holdsAnything } from './holds-anything';
export { PreferenceDao } from './preference-dao';
export { StorageStatus } from './storage-status';
