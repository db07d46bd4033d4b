/** The middle of a tile, in half tiles from the middle of the board. */
export type Spot = readonly [x: number, y: number];

/** The tiles of one layer, and the cells that they cover. */
export class Layer {
  readonly spots: Spot[] = [];
  private readonly cells = new Set<string>();

  /** How many of the four cells of a tile at this spot are covered. */
  coverOf(spot: Spot): number {
    return cellsOf(spot).filter((cell) => this.cells.has(cell)).length;
  }

  /** How many cells are covered in the three tiles by three around a spot. */
  crowdAround([x, y]: Spot): number {
    return [-2, 0, 2]
      .flatMap((across) => [-2, 0, 2].map((down) => this.coverOf([x + across, y + down])))
      .reduce((sum, cover) => sum + cover);
  }

  /** Lays up to `most` tiles on the most wanted spots, each together with its mirror images. */
  fill(
    spots: readonly Spot[],
    most: number,
    isFourfold: boolean,
    wantOf: (spot: Spot) => number,
  ): this {
    const ranked = spots
      .filter(([x, y]) => x >= 0 && (y >= 0 || !isFourfold))
      .map((spot) => ({ spot, want: wantOf(spot) }))
      .sort((one, other) => other.want - one.want);
    for (const { spot } of ranked) {
      const images = imagesOf(spot, isFourfold);
      const cells = new Set(images.flatMap(cellsOf));
      const isClear = cells.size === 4 * images.length && this.coverOf(spot) === 0;
      if (!isClear || this.spots.length + images.length > most) continue;
      this.spots.push(...images);
      for (const cell of cells) this.cells.add(cell);
    }
    return this;
  }

  /** Whether every tile can be reached from the first, by tiles that touch along a side. */
  isInOnePiece(): boolean {
    const reached = new Set(this.spots.slice(0, 1));
    for (const [x, y] of reached) {
      for (const other of this.spots) {
        const [across, down] = [Math.abs(other[0] - x), Math.abs(other[1] - y)];
        if (Math.max(across, down) === 2 && across !== down) reached.add(other);
      }
    }
    return reached.size === this.spots.length;
  }
}

function cellsOf([x, y]: Spot): string[] {
  return [`${x} ${y}`, `${x + 1} ${y}`, `${x} ${y + 1}`, `${x + 1} ${y + 1}`];
}

function imagesOf([x, y]: Spot, isFourfold: boolean): Spot[] {
  const downs = isFourfold && y !== 0 ? [y, -y] : [y];
  return (x === 0 ? [x] : [x, -x]).flatMap((across) => downs.map((down): Spot => [across, down]));
}
