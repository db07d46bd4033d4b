import type { Assignment } from './assignment';
import { not, pairingOf, type Clause, type Literal } from './literal';

/** Each conflict counts for this much of the one after it, when pairings are blamed. */
const BLAME_DECAY = 0.97;
/** How many clauses are kept at first. It bounds memory, and grows so that the search must end. */
const FIRST_CAPACITY = 10_000;

/** Turns conflicts into clauses, so that the search never fails in the same way twice. */
export class Learner {
  private readonly blame: Float64Array;
  private blameUnit = 1;
  private readonly isSeen: Uint8Array;
  private readonly clauses: Clause[] = [];
  private capacity = FIRST_CAPACITY;

  constructor(private readonly assignment: Assignment) {
    this.blame = new Float64Array(assignment.values.length);
    this.isSeen = new Uint8Array(assignment.values.length);
  }

  /** How many of the recent conflicts a pairing took part in, roughly. */
  blameOf(pairing: number): number {
    return this.blame[pairing]! / this.blameUnit;
  }

  /**
   * Learns from a clause whose claims are all false, and backtracks to where that forces a change.
   * False means that no decision is to blame, and so that the position is lost.
   */
  learnFrom(conflict: Clause): boolean {
    const { assignment } = this;
    const level = conflict.reduce(
      (highest, literal) => Math.max(highest, this.levelOf(literal)),
      0,
    );
    if (level === 0) return false;

    assignment.backtrack(level);
    const clause = this.traceBack(conflict, level);
    assignment.backtrack(clause.length > 1 ? this.levelOf(clause[1]!) : 0);
    if (clause.length > 1) this.keep(clause);
    assignment.assert(clause[0]!, clause);

    this.blameUnit /= BLAME_DECAY;
    if (this.blameUnit > 1e100) {
      for (const pairing of this.blame.keys()) this.blame[pairing]! /= this.blameUnit;
      this.blameUnit = 1;
    }
    return true;
  }

  /** Once there are too many clauses, forgets the longer half. Call it at level 0 only. */
  prune(): void {
    if (this.clauses.length < this.capacity) return;
    this.clauses.sort((one, other) => one.length - other.length);
    this.assignment.forget(new Set(this.clauses.splice(this.clauses.length >> 1)));
    this.capacity *= 1.02;
  }

  private keep(clause: Clause): void {
    this.clauses.push(clause);
    this.assignment.watch(clause);
  }

  /**
   * Replaces the conflict's claims of the top level by their reasons, until one is left. That one
   * leads the clause, and the rest follow from the latest to the earliest.
   */
  private traceBack(conflict: Clause, level: number): Clause {
    const { isSeen } = this;
    const { trail, reasons, positions } = this.assignment;
    const earlier: Literal[] = [];
    let pending = 0;
    let index = this.assignment.trailLength;
    let traced = -1;

    for (let reason = conflict; ; reason = literalsOf(reasons[pairingOf(traced)])) {
      for (const literal of reason) {
        const pairing = pairingOf(literal);
        if (literal === traced || isSeen[pairing] || this.levelOf(literal) === 0) continue;
        isSeen[pairing] = 1;
        this.blame[pairing]! += this.blameUnit;
        if (this.levelOf(literal) === level) pending++;
        else earlier.push(literal);
      }
      do traced = trail[--index]!;
      while (!isSeen[pairingOf(traced)]);
      isSeen[pairingOf(traced)] = 0;
      if (--pending === 0) break;
    }

    const needed = earlier.filter((literal) => !this.isImplied(literal));
    for (const literal of earlier) isSeen[pairingOf(literal)] = 0;
    needed.sort((one, other) => positions[pairingOf(other)]! - positions[pairingOf(one)]!);
    return [not(traced), ...needed];
  }

  /** Whether a claim is false only because of others that are in the clause already. */
  private isImplied(literal: Literal): boolean {
    const reason = literalsOf(this.assignment.reasons[pairingOf(literal)]);
    const isCovered = (cause: Literal): boolean =>
      this.isSeen[pairingOf(cause)] === 1 || this.levelOf(cause) === 0;
    return reason.length > 0 && reason.every(isCovered);
  }

  private levelOf(literal: Literal): number {
    return this.assignment.levels[pairingOf(literal)]!;
  }
}

function literalsOf(reason: Clause | Literal | null | undefined): Clause {
  return typeof reason === 'number' ? [reason] : (reason ?? []);
}
