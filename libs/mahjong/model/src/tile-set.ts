/** The ways in which the faces can be drawn. They make no difference to the rules. */
export const TILE_SETS = ['classic', 'large-print', 'pictures'] as const;

/** Names one drawing of the 42 faces, in addresses and on the command line. */
export type TileSet = (typeof TILE_SETS)[number];

/** Names what the tiles lie on. */
export type TableName = 'felt' | 'wood' | 'velvet' | 'stars';
