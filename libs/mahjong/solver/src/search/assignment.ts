import { BARRED, chosen, CHOSEN, not, OPEN, pairingOf, type Clause, type Literal } from './literal';
import type { Pairings } from './pairings';

/**
 * Which pairings are chosen and barred, with the order and the reason, and all that follows from
 * the clauses. Level 0 holds what is true in every winning line; each decision opens a level.
 */
export class Assignment {
  /** By pairing: `BARRED`, `OPEN` or `CHOSEN`. */
  readonly values: Int8Array;
  readonly levels: Int32Array;
  /** By pairing: where it stands on the trail. */
  readonly positions: Int32Array;
  /** By pairing: the clause that forced it, the one false claim that did, or null for a decision. */
  readonly reasons: (Clause | Literal | null)[];
  /** By pairing: 1 if it was chosen when last settled. */
  readonly wasChosen: Uint8Array;
  /** The true claims, in the order in which they were made. */
  readonly trail: Int32Array;
  trailLength = 0;

  private readonly levelStarts: number[] = [];
  private propagated = 0;
  /** By literal: the clauses that have it in one of their first two places. */
  private readonly watchers: (Clause[] | undefined)[];

  constructor(private readonly pairings: Pairings) {
    const { count } = pairings;
    this.values = new Int8Array(count).fill(OPEN);
    this.levels = new Int32Array(count);
    this.positions = new Int32Array(count);
    this.reasons = new Array<null>(count).fill(null);
    this.wasChosen = new Uint8Array(count);
    this.trail = new Int32Array(count);
    this.watchers = new Array<undefined>(count * 2).fill(undefined);
  }

  /** Chooses a pairing on a guess, at a new level. */
  decide(pairing: number): void {
    this.levelStarts.push(this.trailLength);
    this.assert(chosen(pairing), null);
  }

  /** Makes a claim about an open pairing true. */
  assert(literal: Literal, reason: Clause | Literal | null): void {
    const pairing = pairingOf(literal);
    this.values[pairing] = literal === chosen(pairing) ? CHOSEN : BARRED;
    this.levels[pairing] = this.levelStarts.length;
    this.positions[pairing] = this.trailLength;
    this.reasons[pairing] = reason;
    this.trail[this.trailLength++] = literal;
  }

  /** Starts to enforce a clause. Its first two claims must be the last of its claims to turn false. */
  watch(clause: Clause): void {
    (this.watchers[clause[0]!] ??= []).push(clause);
    (this.watchers[clause[1]!] ??= []).push(clause);
  }

  /** Stops enforcing some clauses. It is safe at level 0 only, where no reason is read. */
  forget(clauses: ReadonlySet<Clause>): void {
    for (const [literal, watching] of this.watchers.entries()) {
      this.watchers[literal] = watching?.filter((clause) => !clauses.has(clause));
    }
  }

  /** Reopens every pairing that was settled above a level. */
  backtrack(level: number): void {
    while (this.levelStarts.length > level) {
      const start = this.levelStarts.pop()!;
      while (this.trailLength > start) {
        const pairing = pairingOf(this.trail[--this.trailLength]!);
        this.wasChosen[pairing] = this.values[pairing] === CHOSEN ? 1 : 0;
        this.values[pairing] = OPEN;
      }
      this.propagated = start;
    }
  }

  /** Asserts all that follows from the trail. Gives a clause whose claims are all false, if any. */
  propagate(): Clause | null {
    while (this.propagated < this.trailLength) {
      const literal = this.trail[this.propagated++]!;
      const conflict = this.barRivals(literal) ?? this.visitWatchers(not(literal));
      if (conflict) return conflict;
    }
    return null;
  }

  /** A tile has one partner, so a chosen pairing bars the others of its tiles. */
  private barRivals(literal: Literal): Clause | null {
    const own = pairingOf(literal);
    if (literal !== chosen(own)) return null;
    const { tiles, firstLink, pairing } = this.pairings;
    for (let slot = own * 4; slot < own * 4 + 2; slot++) {
      for (let link = firstLink[tiles[slot]!]!; link < firstLink[tiles[slot]! + 1]!; link++) {
        const rival = pairing[link]!;
        if (rival === own || this.values[rival] === BARRED) continue;
        if (this.values[rival] === CHOSEN) return [not(literal), not(chosen(rival))];
        this.assert(not(chosen(rival)), not(literal));
      }
    }
    return null;
  }

  /** Each clause that watches a claim just made false finds another, or forces its last one. */
  private visitWatchers(falsified: Literal): Clause | null {
    const clauses = this.watchers[falsified];
    if (!clauses) return null;
    for (let index = clauses.length - 1; index >= 0; index--) {
      const clause = clauses[index]!;
      const other = clause[0] === falsified ? clause[1]! : clause[0]!;
      if (this.isFalse(not(other))) continue;

      let spare = 2;
      while (spare < clause.length && this.isFalse(clause[spare]!)) spare++;
      if (spare < clause.length) {
        clause[0] = other;
        clause[1] = clause[spare]!;
        clause[spare] = falsified;
        (this.watchers[clause[1]] ??= []).push(clause);
        clauses[index] = clauses.at(-1)!;
        clauses.pop();
      } else if (this.isFalse(other)) {
        return clause;
      } else {
        this.assert(other, clause);
      }
    }
    return null;
  }

  private isFalse(literal: Literal): boolean {
    return this.values[pairingOf(literal)] === (literal & 1 ? CHOSEN : BARRED);
  }
}
