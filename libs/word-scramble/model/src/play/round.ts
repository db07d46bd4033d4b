import { accept, charactersOf, itemAt, refuse, type Verdict } from '@parlour/shared/rules';
import { DIFFICULTIES } from '../startup/difficulty';
import type { Puzzle, WordScrambleSetup } from '../startup/setup';

/** What a skip takes off the clock. */
export const SKIP_SECONDS = 3;

/** How one word went. A solved `word` is the one that the player gave. */
export interface Attempt {
  readonly word: string;
  readonly result: 'solved' | 'skipped' | 'timed-out';
  readonly points: number;
}

/** A game of Word Scramble. */
export interface Round {
  readonly setup: WordScrambleSetup;
  readonly attempts: readonly Attempt[];
  /** How many letters of the word on screen hints have placed. */
  readonly hints: number;
  /** The play time at which the clock reaches zero, or null in an untimed round. */
  readonly endsAt: number | null;
  readonly isOver: boolean;
}

/** A round with its first word showing and all its time ahead. */
export function startRound(setup: WordScrambleSetup): Round {
  const endsAt = setup.mode === 'classic' ? DIFFICULTIES[setup.difficulty].seconds * 1000 : null;
  return { setup, attempts: [], hints: 0, endsAt, isOver: false };
}

/** The word on screen. Once the round is over, that is the last one played. */
export function puzzleOf({ setup, attempts, isOver }: Round): Puzzle {
  return itemAt(setup.puzzles, attempts.length - (isOver ? 1 : 0));
}

/** The first letters of the answer, as far as hints have given them. */
export function placedLetters(round: Round): string[] {
  return lettersOf(round).slice(0, round.hints);
}

/** What the word on screen would earn now: each hint gives up one letter's points. */
export function pointsOnOffer(round: Round): number {
  const { length } = lettersOf(round);
  return (puzzleOf(round).points * (length - round.hints)) / length;
}

/** Takes any accepted word of the letters, whatever its case and outer spaces. */
export function answer(round: Round, text: string): Verdict<Round> {
  // Some input methods type full-width letters, which NFKC turns into ordinary ones.
  const word = text.normalize('NFKC').trim().toLowerCase();
  if (word === '') return refuse('Type your answer first.');
  if (!puzzleOf(round).accepted.includes(word)) return refuse('Not that one. Try again.');
  return accept(close(round, { word, result: 'solved', points: pointsOnOffer(round) }));
}

/** Gives up the word, and three seconds of any clock. If those were the last, no word follows. */
export function skip(round: Round, at: number): Round {
  const skipped = close(round, miss(round, 'skipped'));
  if (round.endsAt === null) return skipped;
  const endsAt = Math.max(at, round.endsAt - SKIP_SECONDS * 1000);
  return { ...skipped, endsAt, isOver: skipped.isOver || endsAt === at };
}

/** Places the next letter of the answer. */
export function hint(round: Round): Verdict<Round> {
  return round.hints < lettersOf(round).length
    ? accept({ ...round, hints: round.hints + 1 })
    : refuse('Every letter is placed already.');
}

/** Ends the round at zero, with the word on screen as a miss. */
export function timeOut(round: Round): Round {
  return { ...close(round, miss(round, 'timed-out')), isOver: true };
}

function lettersOf(round: Round): string[] {
  return charactersOf(puzzleOf(round).accepted[0]);
}

function miss(round: Round, result: Attempt['result']): Attempt {
  return { word: puzzleOf(round).accepted[0], result, points: 0 };
}

function close(round: Round, attempt: Attempt): Round {
  const attempts = [...round.attempts, attempt];
  return { ...round, attempts, hints: 0, isOver: attempts.length === round.setup.puzzles.length };
}
