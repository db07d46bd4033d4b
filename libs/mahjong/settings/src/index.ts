export { FAVOURITES, SHADES_BLOCKED, TABLE, TILE_SET, type TableName } from './settings';
