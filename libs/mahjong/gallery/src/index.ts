export { GeneratorDialog } from './generator-dialog';
export { LayoutGallery } from './layout-gallery';
export { LayoutOverview } from './layout-overview';
