import type { Outcome } from './contract';
import type { GameRecord } from './progress';

/** Where a game's seed came from. A fixed seed can be practised, so its results rank apart. */
export type Seeding = 'random' | 'fixed';

/** A finished game as it is stored, with the record that proves it. */
export interface GameResult {
  /** The playthrough's id, so that storing it twice keeps it once. */
  readonly id: string;
  readonly player: string;
  readonly seeding: Seeding;
  readonly category: string;
  /** Milliseconds since 1970. Of two equal results, the earlier ranks first. */
  readonly finishedAt: number;
  readonly outcome: Outcome;
  readonly record: GameRecord;
}

/** The results that are ranked together: those of one game with one set of options. */
export interface Table {
  readonly game: string;
  readonly seeding: Seeding;
  readonly category: string;
}

/** One line of a top ten. `place` counts from 1. */
export interface Standing {
  readonly id: string;
  readonly place: number;
  readonly player: string;
  readonly summary: string;
  readonly seed: number;
  readonly finishedAt: number;
}
