import { extentOf, type Place } from '@parlour/mahjong/model';

// Every length here is in tile widths.

const TILE_HEIGHT = 4 / 3;
/** How far the side of a tile shows below it and to its right, as tile.css draws it. */
const THICKNESS = 0.125;
/** However tall a stack, it leans no further than this, so it never hides the middle of a neighbour. */
const MAX_LEAN = 0.4;

/** Where one tile is drawn. */
interface Spot {
  readonly left: number;
  readonly top: number;
  readonly layer: number;
  /** The tile that lies squarely on this one and hides all of its face, or -1. */
  readonly lid: number;
}

/** The size of a drawn board, and the spot of each of its tiles. */
export interface BoardGeometry {
  readonly width: number;
  readonly height: number;
  readonly layers: number;
  readonly spots: readonly Spot[];
  /** True when the stacks are too tall for their lean to show each tile's height. */
  readonly isTowering: boolean;
}

/**
 * Draws a board as seen from the bottom right, so that each layer is shifted up and to the left.
 * Its box touches the outermost tiles, because on a phone any margin makes every tile smaller.
 */
export function geometryOf(places: readonly Place[]): BoardGeometry {
  const { layers } = extentOf(places);
  const lean = Math.min(THICKNESS, MAX_LEAN / Math.max(layers - 1, 1));
  const leftOf = ([z, x]: Place): number => x / 2 - z * lean;
  const topOf = ([z, , y]: Place): number => (y / 2) * TILE_HEIGHT - z * lean;
  const [lefts, tops] = [places.map(leftOf), places.map(topOf)];
  const [left, top] = [Math.min(...lefts), Math.min(...tops)];
  const tiles = new Map(places.map((place, tile) => [place.join(), tile]));
  return {
    width: Math.max(...lefts) - left + 1 + THICKNESS,
    height: Math.max(...tops) - top + TILE_HEIGHT + THICKNESS,
    layers,
    isTowering: lean < THICKNESS / 3,
    spots: places.map((place) => {
      const [z, x, y] = place;
      const lid = tiles.get([z + 1, x, y].join()) ?? -1;
      return { left: leftOf(place) - left, top: topOf(place) - top, layer: z, lid };
    }),
  };
}
