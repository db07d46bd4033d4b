import type { Neighbours } from '@parlour/mahjong/model';

// A tile's blockers are counted in one number: at most 2 on each side, and any number above.
/** The unit in which blockers on a tile's left are counted. */
export const LEFT = 1;
/** The unit in which blockers on a tile's right are counted. */
export const RIGHT = 4;
/** The unit in which blockers on top of a tile are counted. */
export const ABOVE = 16;

/** A tile in the way at the side matters this much, against 1 for a tile on top. */
const SIDE_WEIGHT = 0.25;

/** Who stands in whose way, among the tiles still on the board, as flat arrays. */
export class Blocking {
  /** By tile: the count of its blockers, in the three units. */
  readonly blockers: Int32Array;
  /** The tiles that a tile blocks are the edges from `firstEdge[tile]` to `firstEdge[tile + 1]`. */
  readonly firstEdge: Int32Array;
  /** By edge: the tile that is blocked. */
  readonly blocked: Int32Array;
  /** By edge: the unit in which it is counted there. */
  readonly unit: Int32Array;
  /** By tile: roughly how much of the board waits for it to go. It only orders the search. */
  readonly urgency: Float64Array;

  constructor(neighbours: readonly Neighbours[], tiles: readonly number[]) {
    const isOnBoard = new Uint8Array(neighbours.length);
    for (const tile of tiles) isOnBoard[tile] = 1;
    const forEachEdge = (visit: (blocker: number, tile: number, unit: number) => void): void => {
      for (const tile of tiles) {
        const { above, left, right } = neighbours[tile]!;
        for (const blocker of above) if (isOnBoard[blocker]) visit(blocker, tile, ABOVE);
        for (const blocker of left) if (isOnBoard[blocker]) visit(blocker, tile, LEFT);
        for (const blocker of right) if (isOnBoard[blocker]) visit(blocker, tile, RIGHT);
      }
    };

    // Each tile's entry first marks the end of its edges, and counts down as they are filled in.
    this.firstEdge = new Int32Array(neighbours.length + 1);
    forEachEdge((blocker) => this.firstEdge[blocker]!++);
    for (let tile = 0; tile < neighbours.length; tile++)
      this.firstEdge[tile + 1]! += this.firstEdge[tile]!;

    this.blockers = new Int32Array(neighbours.length);
    this.blocked = new Int32Array(this.firstEdge[neighbours.length]!);
    this.unit = new Int32Array(this.blocked.length);
    this.urgency = new Float64Array(neighbours.length);
    forEachEdge((blocker, tile, unit) => {
      const edge = --this.firstEdge[blocker]!;
      this.blocked[edge] = tile;
      this.unit[edge] = unit;
      this.blockers[tile]! += unit;
      if (unit === ABOVE) this.urgency[blocker]!++;
    });

    for (const tile of tiles) {
      for (const side of ['left', 'right'] as const) {
        let next = neighbours[tile]![side][0];
        for (; next !== undefined && isOnBoard[next]; next = neighbours[next]![side][0]) {
          this.urgency[tile]! += SIDE_WEIGHT;
        }
      }
    }
  }
}
