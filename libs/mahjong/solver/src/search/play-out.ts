import { ABOVE, LEFT, RIGHT, type Blocking } from './blocking';
import type { Pairings } from './pairings';

// Flags above the counts of blockers. Any of them makes a tile fail the test in `queueIfClear`.
const QUEUED = 1 << 20;
const EXPOSED = 1 << 21;
const GONE = 1 << 22;

/**
 * Takes off the board every tile that can go. A tile goes once it is exposed and a partner allowed
 * to it has been exposed too. Removing a tile never blocks another, so the order does not matter.
 *
 * With one partner allowed to each tile this is real play. With more it is optimistic, since a
 * tile may then go with a partner that has left already: what stays can never be cleared.
 */
export class PlayOut {
  /** The tiles that have gone, in order. In real play, each two are a move. */
  readonly order: Int32Array;
  /** Pairings that would take a tile off now but are not allowed, with repeats and stale ones. */
  readonly frontier: Int32Array;
  frontierLength = 0;
  /** A pairing is allowed when its entry in `values` is at least this. */
  threshold = 0;

  private readonly cells: Int32Array;
  private readonly savedCells: Int32Array;
  private readonly queue: Int32Array;
  private queueLength = 0;
  private gone = 0;

  constructor(
    private readonly tiles: readonly number[],
    private readonly blocking: Blocking,
    private readonly pairings: Pairings,
    private readonly values: Int8Array,
  ) {
    this.cells = new Int32Array(blocking.blockers.length);
    this.savedCells = new Int32Array(this.cells.length);
    this.order = new Int32Array(tiles.length);
    this.queue = new Int32Array(tiles.length);
    this.frontier = new Int32Array(pairings.partner.length / 2);
  }

  /** Whether every tile has gone. */
  isCleared(): boolean {
    return this.gone === this.tiles.length;
  }

  /** Puts every tile back, and plays as far as the pairings of at least `threshold` allow. */
  start(threshold: number): void {
    this.threshold = threshold;
    this.cells.set(this.blocking.blockers);
    this.frontierLength = 0;
    this.gone = 0;
    for (const tile of this.tiles) this.queueIfClear(tile);
    this.run();
  }

  /** Plays on after a pairing has become allowed. */
  allow(pairing: number): void {
    const { tiles } = this.pairings;
    for (let slot = pairing * 4; slot < pairing * 4 + 4 && tiles[slot] !== -1; slot += 2) {
      if (this.cells[tiles[slot]!]! & this.cells[tiles[slot + 1]!]! & EXPOSED) {
        this.remove(tiles[slot]!);
        this.remove(tiles[slot + 1]!);
      }
    }
    this.run();
  }

  /** As `allow`, unless that clears the board. Then it changes nothing, and gives true. */
  wouldClear(pairing: number): boolean {
    const { gone, frontierLength } = this;
    this.savedCells.set(this.cells);
    this.allow(pairing);
    if (!this.isCleared()) return false;
    this.cells.set(this.savedCells);
    this.gone = gone;
    this.frontierLength = frontierLength;
    return true;
  }

  /** Whether allowing a pairing would take a tile off now. */
  wouldRemove(pairing: number): boolean {
    return this.gainOf(pairing) >= 0;
  }

  /** The urgency of the pair that a pairing would take off now, or -1 if there is none. */
  gainOf(pairing: number): number {
    const { tiles } = this.pairings;
    const { urgency } = this.blocking;
    let gain = -1;
    for (let slot = pairing * 4; slot < pairing * 4 + 4 && tiles[slot] !== -1; slot += 2) {
      const one = tiles[slot]!;
      const other = tiles[slot + 1]!;
      if ((this.cells[one]! & this.cells[other]! & (EXPOSED | GONE)) === EXPOSED) {
        gain = Math.max(gain, urgency[one]! + urgency[other]!);
      }
    }
    return gain;
  }

  private run(): void {
    const { cells, values, threshold } = this;
    const { firstLink, partner, pairing } = this.pairings;
    while (this.queueLength > 0) {
      const tile = this.queue[--this.queueLength]!;
      cells[tile]! |= EXPOSED;
      for (let link = firstLink[tile]!; link < firstLink[tile + 1]!; link++) {
        if (!(cells[partner[link]!]! & EXPOSED)) continue;
        if (values[pairing[link]!]! >= threshold) {
          this.remove(tile);
          this.remove(partner[link]!);
        } else {
          this.frontier[this.frontierLength++] = pairing[link]!;
        }
      }
    }
  }

  private remove(tile: number): void {
    const { cells } = this;
    if (cells[tile]! & GONE) return;
    cells[tile]! |= GONE;
    this.order[this.gone++] = tile;
    const { firstEdge, blocked, unit } = this.blocking;
    for (let edge = firstEdge[tile]!; edge < firstEdge[tile + 1]!; edge++) {
      cells[blocked[edge]!]! -= unit[edge]!;
      this.queueIfClear(blocked[edge]!);
    }
  }

  private queueIfClear(tile: number): void {
    const cell = this.cells[tile]!;
    if (cell < ABOVE && ((cell & (3 * LEFT)) === 0 || (cell & (3 * RIGHT)) === 0)) {
      this.cells[tile] = cell | QUEUED;
      this.queue[this.queueLength++] = tile;
    }
  }
}
