export { FAVOURITES, SHADES_BLOCKED, TABLE, TILE_SET } from './settings';
