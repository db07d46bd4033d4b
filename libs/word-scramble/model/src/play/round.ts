import { accept, itemAt, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { lettersOf, spellingOf, tidyText } from '../letters';
import { timeAllowed, type Puzzle, type WordScrambleSetup } from '../startup/setup';
import { judge, lettersInPlace, rightWords, type Mistake } from './list-answer';

/** What a skip takes off the clock. */
export const SKIP_SECONDS = 3;

/** The longest text that is looked at as an answer, and so the longest that a record may hold. */
export const LONGEST_ANSWER = 200;

/** Why an answer or a hint is turned down. */
export type MoveRefusal = Message<'no-answer' | 'too-long' | 'all-placed'>;

/** How one word went. A solved `word` is the one that the player gave. */
export interface Attempt {
  readonly word: string;
  readonly result: 'solved' | 'skipped' | 'timed-out';
  readonly points: number;
  /** Each wrong answer, as it was typed. */
  readonly tries: readonly string[];
  readonly hints: number;
}

type Ending = Omit<Attempt, 'tries' | 'hints'>;

/** A game of Word Scramble. */
export interface Round {
  readonly setup: WordScrambleSetup;
  /** The setup's puzzles, but that two anagrams change places when one is given for the other. */
  readonly queue: readonly Puzzle[];
  readonly attempts: readonly Attempt[];
  /** The answer's first letters: those that hints gave, and those that were right before a hint. */
  readonly placed: readonly string[];
  /** How many hints the word on screen has had. */
  readonly hints: number;
  /** Its wrong answers, and what was wrong with the last move if that was one of them. */
  readonly tries: readonly string[];
  readonly mistake: Mistake | null;
  /** The play time at which the clock reaches zero, or null in an untimed round. */
  readonly endsAt: number | null;
  readonly isOver: boolean;
  /** The milliseconds that were left on the clock when the words ran out, if they did. */
  readonly timeToSpare: number;
}

/** A round with its first word showing and all its time ahead. */
export function startRound(setup: WordScrambleSetup): Round {
  const endsAt = setup.mode === 'classic' ? timeAllowed(setup) : null;
  return {
    setup,
    queue: setup.puzzles,
    attempts: [],
    placed: [],
    hints: 0,
    tries: [],
    mistake: null,
    endsAt,
    isOver: false,
    timeToSpare: 0,
  };
}

/** The word on screen. Once the round is over, that is the last one played. */
export function puzzleOf({ queue, attempts, isOver }: Round): Puzzle {
  return itemAt(queue, attempts.length - (isOver ? 1 : 0));
}

/** What the word on screen would earn now: each hint gives up one letter's points. */
export function pointsOnOffer(round: Round): number {
  const { length } = answerLetters(round);
  return Math.round((puzzleOf(round).points * (length - round.hints)) / length);
}

/** Takes any accepted word of the letters, whatever its case and outer spaces. Any other is a try. */
export function answer(round: Round, text: string): Verdict<Round, MoveRefusal> {
  // Some input methods type full-width letters, which NFKC turns into ordinary ones.
  const word = text.normalize('NFKC').trim().toLowerCase();
  if (word === '') return refuse({ kind: 'no-answer' });
  if (text.length > LONGEST_ANSWER) return refuse({ kind: 'too-long' });
  if ('list' in round.setup) return accept(answerFromList(round, text));
  const puzzle = puzzleOf(round);
  if (puzzle.accepted.includes(word)) return accept(solve(round, word));
  const verdict = round.setup.language ? judge(text, puzzle, false, []) : null;
  const isAccent =
    verdict?.ok === false && ['needs-accent', 'wrong-accent'].includes(verdict.reason.kind);
  return accept(tried(round, text, isAccent ? verdict.reason : { kind: 'wrong' }));
}

/** After a wrong answer to a list's word, each letter that it had in place, and null for the others. */
export function lettersRight(round: Round): (string | null)[] | null {
  const text = round.tries.at(-1);
  if (!round.mistake || text === undefined || !('list' in round.setup)) return null;
  return lettersInPlace(text, [puzzleOf(round).accepted[0], ...wordsRight(round)]);
}

/** Gives up the word, and three seconds of any clock. If those were the last, no word follows. */
export function skip(round: Round, at: number): Round {
  const skipped = close(round, miss(round, 'skipped'));
  if (round.endsAt === null) return skipped;
  const endsAt = Math.max(at, round.endsAt - SKIP_SECONDS * 1000);
  return { ...skipped, endsAt, isOver: skipped.isOver || endsAt === at };
}

/** Places the next letter of the answer, after any that are `typed` rightly, which cost nothing. */
export function hint(round: Round, typed = ''): Verdict<Round, MoveRefusal> {
  if (typed.length > LONGEST_ANSWER) return refuse({ kind: 'too-long' });
  const words = wordsRight(round);
  let [letters, known] = [answerLetters(round), 0];
  // Of several right words, the hint follows the one that the player is furthest into.
  for (const start of [round.placed, lettersOf(typed)]) {
    for (const word of words.map(lettersOf)) {
      const wrong = word.findIndex((each, at) => spellingOf(each) !== spellingOf(start[at] ?? ''));
      const right = wrong < 0 ? word.length : wrong;
      if (right > known) [letters, known] = [word, right];
    }
  }
  return known < letters.length
    ? accept({
        ...round,
        placed: letters.slice(0, known + 1),
        hints: round.hints + 1,
        mistake: null,
      })
    : refuse({ kind: 'all-placed' });
}

/** Notes the time to spare, if the move made `at` this play time has ended a timed round. */
export function stopClock(round: Round, at: number): Round {
  const { isOver, endsAt } = round;
  return isOver && endsAt !== null ? { ...round, timeToSpare: endsAt - at } : round;
}

/** Ends the round at zero, with the word on screen as a miss. */
export function timeOut(round: Round): Round {
  return { ...close(round, miss(round, 'timed-out')), isOver: true };
}

/** A list's anagrams each have a turn, so one that has been given or shown is not taken again. */
function answerFromList(round: Round, text: string): Round {
  const puzzle = puzzleOf(round);
  const verdict = judge(text, puzzle, round.setup.isStrict ?? false, wordsHad(round));
  if (!verdict.ok) return tried(round, text, verdict.reason);
  const word = verdict.value;
  // If the word given was still to come, the one that was meant takes its turn.
  const queue = round.queue.map((later, index) =>
    index > round.attempts.length &&
    !later.isRepeat &&
    !puzzle.isRepeat &&
    later.accepted[0] === word
      ? { ...puzzle, scramble: later.scramble }
      : later,
  );
  return solve({ ...round, queue }, word);
}

function wordsHad(round: Round): string[] {
  return puzzleOf(round).isRepeat ? [] : round.attempts.map(({ word }) => word);
}

function wordsRight(round: Round): string[] {
  return rightWords(puzzleOf(round), round.setup.isStrict ?? false, wordsHad(round));
}

function tried(round: Round, text: string, mistake: Mistake): Round {
  return { ...round, tries: [...round.tries, tidyText(text)], mistake };
}

function solve(round: Round, word: string): Round {
  return close(round, { word, result: 'solved', points: pointsOnOffer(round) });
}

function answerLetters(round: Round): string[] {
  return lettersOf(puzzleOf(round).accepted[0]);
}

function miss(round: Round, result: Attempt['result']): Ending {
  return { word: puzzleOf(round).accepted[0], result, points: 0 };
}

function close(round: Round, ending: Ending): Round {
  const attempts = [...round.attempts, { ...ending, tries: round.tries, hints: round.hints }];
  return {
    ...round,
    attempts,
    placed: [],
    hints: 0,
    tries: [],
    mistake: null,
    isOver: attempts.length === round.setup.puzzles.length,
  };
}
