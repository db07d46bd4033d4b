export { CATALOGUE, CURRENT_GAME, CURRENT_GUIDE, type Rulebook } from './catalogue';
export { Poster } from './poster';
export { Seafront } from './seafront';

export { STAGES } from './stages';
export { hasRooms } from './has-rooms';
export type { CatalogueEntry } from './catalogue';
