/**
 * Every way of joining two matching tiles, numbered from 0. These are the search's variables.
 * In a group of four, choosing one pair settles the other, so the two share one pairing.
 */
export class Pairings {
  readonly count: number;
  /** A tile's links, one to each tile that it matches, run from `firstLink[tile]` to `firstLink[tile + 1]`. */
  readonly firstLink: Int32Array;
  /** By link: the tile at its far end. */
  readonly partner: Int32Array;
  /** By link: the pairing that it belongs to. */
  readonly pairing: Int32Array;
  /** Four slots to a pairing: its pair, then its second pair or -1 twice. */
  readonly tiles: Int32Array;

  constructor(tileCount: number, groups: readonly (readonly number[])[]) {
    this.count = groups.reduce((count, { length }) => count + pairingsAmong(length), 0);
    this.firstLink = new Int32Array(tileCount + 1);
    for (const group of groups) {
      for (const tile of group) this.firstLink[tile + 1] = group.length - 1;
    }
    for (let tile = 0; tile < tileCount; tile++) this.firstLink[tile + 1]! += this.firstLink[tile]!;

    this.partner = new Int32Array(this.firstLink[tileCount]!);
    this.pairing = new Int32Array(this.partner.length);
    this.tiles = new Int32Array(this.count * 4).fill(-1);
    let first = 0;
    for (const group of groups) {
      this.linkGroup(group, first);
      first += pairingsAmong(group.length);
    }
  }

  /** The pairings that a tile can be part of. Exactly one of them holds in a winning line. */
  of(tile: number): Int32Array {
    return this.pairing.subarray(this.firstLink[tile], this.firstLink[tile + 1]);
  }

  private linkGroup(group: readonly number[], first: number): void {
    let next = first;
    for (let i = 0; i < group.length; i++) {
      for (let j = i + 1; j < group.length; j++) {
        // Among 0 to 3, a pair and the pair left over have the same exclusive or.
        const pairing = group.length === 4 ? first + (i ^ j) - 1 : next++;
        this.link(group[i]!, j - 1, group[j]!, pairing);
        this.link(group[j]!, i, group[i]!, pairing);
        const slot = pairing * 4 + (this.tiles[pairing * 4] === -1 ? 0 : 2);
        this.tiles[slot] = group[i]!;
        this.tiles[slot + 1] = group[j]!;
      }
    }
  }

  private link(tile: number, nth: number, partner: number, pairing: number): void {
    this.partner[this.firstLink[tile]! + nth] = partner;
    this.pairing[this.firstLink[tile]! + nth] = pairing;
  }
}

function pairingsAmong(tiles: number): number {
  return tiles === 4 ? 3 : (tiles * (tiles - 1)) / 2;
}
