export { GalleryController } from './gallery.controller';
export { GeneratorController } from './generator.controller';
export { watchTallies } from './tallies';
