import { inLanguage, WORDS_DEALT, type WordScrambleOptions } from '../startup/setup';
import type { Attempt, Round } from './round';

/** How a word went, as a teacher would mark it. The word on screen at zero is `not-reached` too. */
export type Mark = 'first-time' | 'after-tries' | 'with-hints' | 'skipped' | 'not-reached';

/** A word of a round, with its mark and each wrong answer as it was typed. */
export interface MarkedWord extends Pick<Attempt, 'word' | 'tries' | 'points'> {
  readonly mark: Mark;
}

/** A word that took both hints and tries counts as one with hints. */
export function markOf({ result, hints, tries }: Attempt): Mark {
  if (result !== 'solved') return result === 'skipped' ? 'skipped' : 'not-reached';
  if (hints > 0) return 'with-hints';
  return tries.length > 0 ? 'after-tries' : 'first-time';
}

/** Whether a word gave trouble. Merely running out of time on it shows nothing. */
export function isMissed({ result, hints, tries }: Attempt): boolean {
  return result === 'skipped' || hints > 0 || tries.length > 0;
}

/** The words that were played, and then those of a list that were dealt and never shown. */
export function markedWordsOf({ attempts, queue, setup }: Round): MarkedWord[] {
  const unseen = 'list' in setup ? queue.slice(attempts.length) : [];
  return [
    ...attempts.map((attempt) => {
      const { word, tries, points } = attempt;
      return { word, tries, points, mark: markOf(attempt) };
    }),
    ...unseen.map(({ accepted: [word] }): MarkedWord => ({
      word,
      tries: [],
      points: 0,
      mark: 'not-reached',
    })),
  ];
}

/** The options for practising some words of a round with these, or null if there are no words. */
export function practiceOf(
  options: WordScrambleOptions,
  words: readonly string[],
): WordScrambleOptions | null {
  const practise = [...new Set(words)].slice(0, WORDS_DEALT.classic);
  if (practise.length === 0) return null;
  if (!('list' in options))
    return {
      mode: 'untimed',
      difficulty: options.difficulty,
      ...inLanguage(options.language),
      practise,
    };
  return {
    mode: options.mode === 'classic' ? 'untimed' : options.mode,
    list: options.list,
    practise,
  };
}

/** The options for practising every word that a round showed, and that was not right first time. */
export function practiceAfter({ setup, attempts }: Round): WordScrambleOptions | null {
  const missed = attempts.filter((attempt) => markOf(attempt) !== 'first-time');
  return practiceOf(
    setup,
    missed.map(({ word }) => word),
  );
}
