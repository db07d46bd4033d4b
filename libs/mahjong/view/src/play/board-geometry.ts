import { extentOf, type Place } from '@parlour/mahjong/model';

// Every length here is in tile widths.

const TILE_HEIGHT = 4 / 3;
const THICKNESS = 0.11;
/** However tall a stack, it leans no further than this, so it never hides a whole neighbour. */
const MAX_LEAN = 0.6;

/** Where one tile is drawn. */
export interface Spot {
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
  readonly spots: readonly Spot[];
  /** True when the stacks are too tall for their lean to show each tile's height. */
  readonly isTowering: boolean;
}

/** Draws a board as seen from the bottom right, so that each layer is shifted up and to the left. */
export function geometryOf(places: readonly Place[]): BoardGeometry {
  const { width, height, layers } = extentOf(places);
  const lean = Math.min(THICKNESS, MAX_LEAN / Math.max(layers - 1, 1));
  const margin = lean * (layers - 1);
  const tiles = new Map(places.map((place, tile) => [place.join(), tile]));
  return {
    width: width / 2 + margin + THICKNESS,
    height: (height / 2) * TILE_HEIGHT + margin + THICKNESS,
    isTowering: lean < THICKNESS / 2,
    spots: places.map(([z, x, y]) => ({
      left: x / 2 + margin - z * lean,
      top: (y / 2) * TILE_HEIGHT + margin - z * lean,
      layer: z,
      lid: tiles.get([z + 1, x, y].join()) ?? -1,
    })),
  };
}

/** The nearest of the `candidates` in a direction, with straight ahead preferred to aslant. */
export function nearestSpot(
  spots: readonly Spot[],
  candidates: readonly number[],
  from: Spot,
  [dx, dy]: readonly [number, number] = [0, 0],
): number | undefined {
  const isAnyDirection = dx === 0 && dy === 0;
  const costs = candidates.flatMap((tile) => {
    const spot = spots[tile] ?? from;
    const [across, down] = [spot.left - from.left, spot.top - from.top];
    const isAhead = across * dx + down * dy > 0;
    const aslant = Math.abs(across * dy) + Math.abs(down * dx);
    return isAhead || isAnyDirection ? [{ tile, cost: Math.hypot(across, down) + aslant }] : [];
  });
  return costs.sort((one, other) => one.cost - other.cost)[0]?.tile;
}
