import { markedWordsOf, type MarkedWord } from '../play/marks';
import type { Round } from '../play/round';
import type { DifficultyId } from '../startup/difficulty';
import { languageOf } from '../startup/setup';
import type { User } from './user';

/** What one user made of one round. */
export interface Score {
  readonly user: User;
  /** Null for a round of somebody's own list. */
  readonly difficulty: DifficultyId | null;
  readonly language: string | null;
  readonly points: number;
  readonly solved: readonly MarkedWord[];
  /** The words that were skipped, and the one on screen when time ran out. */
  readonly missed: readonly MarkedWord[];
  /** The words of a list that were dealt, and never shown. */
  readonly unseen: readonly MarkedWord[];
}

/** The points that a round has earned so far. */
export function pointsOf({ attempts }: Round): number {
  return attempts.reduce((total, { points }) => total + points, 0);
}

/** Sums up a round for the final screen. */
export function scoreOf(user: User, round: Round): Score {
  const { attempts } = round;
  const words = markedWordsOf(round);
  const met = words.slice(0, attempts.length);
  return {
    user,
    difficulty: 'list' in round.setup ? null : round.setup.difficulty,
    language: languageOf(round.setup),
    points: pointsOf(round),
    solved: met.filter((_, index) => attempts[index]?.result === 'solved'),
    missed: met.filter((_, index) => attempts[index]?.result !== 'solved'),
    unseen: words.slice(attempts.length),
  };
}
