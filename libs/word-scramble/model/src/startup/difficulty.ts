import { accept, refuse, type Verdict } from '@parlour/shared/rules';

/** The difficulties' ids, from the easiest up. */
export const DIFFICULTY_IDS = ['easy', 'medium', 'hard'] as const;

/** Names one of `DIFFICULTIES`. */
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

/** What a difficulty sets: the time, the length of the words and what they pay. */
export interface Difficulty {
  readonly name: string;
  readonly seconds: number;
  readonly shortest: number;
  readonly longest: number;
  readonly pointsPerLetter: number;
}

/** Each difficulty's figures, by its id. */
export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  easy: { name: 'Easy', seconds: 60, shortest: 4, longest: 5, pointsPerLetter: 25 },
  medium: { name: 'Medium', seconds: 45, shortest: 6, longest: 7, pointsPerLetter: 65 },
  hard: { name: 'Hard', seconds: 30, shortest: 8, longest: 10, pointsPerLetter: 120 },
};

/** A round cannot start until a difficulty has been chosen. */
export function requireDifficulty(chosen: DifficultyId | null): Verdict<DifficultyId> {
  return chosen ? accept(chosen) : refuse('Choose a difficulty.');
}
