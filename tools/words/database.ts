import { DIFFICULTIES, type DifficultyId } from '@parlour/word-scramble/model';
import { canSpell, groupByLetters, lettersOf, withoutMarks } from './anagrams';
import { regularFormsOf } from './inflection';
import { judgeOffence } from './offence';
import { shortestOf, showableShare, type Entry } from './scrambles';
import type { Sources } from './sources';

/**
 * The game shuffles until it finds a scramble it may show, so a quarter of them must be showable.
 * The share is estimated from a sample; asking for more leaves room for the sample's error.
 */
const LEAST_SHOWABLE_SHARE = 0.4;

/** The contents of one difficulty's JSON file. */
export interface WordFile {
  readonly words: readonly Entry[];
  /** What no scramble may contain, cut down to the strings that these words could produce. */
  readonly blocked: readonly string[];
}

/** The three files, by the name that each is written under. */
export type Database = Readonly<Record<DifficultyId, WordFile>>;

/** Chooses the puzzles of every difficulty. The same sources always give the same result. */
export function buildDatabase(sources: Sources): Database {
  const offence = judgeOffence(sources);
  return databaseOf(entriesOf(sources, offence.words), offence.strings);
}

/** Sorts entries by difficulty, less those that are hard to scramble without an offensive string. */
export function databaseOf(candidates: readonly Entry[], offensive: readonly string[]): Database {
  const blocked = shortestOf(offensive);
  const entries = candidates.filter(
    (entry) => showableShare(entry, blocked) >= LEAST_SHOWABLE_SHARE,
  );

  const fileOf = (difficulty: DifficultyId): WordFile => {
    const { shortest, longest } = DIFFICULTIES[difficulty];
    const words = entries.filter(([{ length }]) => length >= shortest && length <= longest);
    const answers = words.map(([answer]) => withoutMarks(answer));
    return {
      words,
      blocked: blocked.filter((text) => answers.some((answer) => canSpell(answer, text))),
    };
  };
  return { easy: fileOf('easy'), medium: fileOf('medium'), hard: fileOf('hard') };
}

/** All that no scramble may contain, for players' own lists, whose words could produce any of it. */
export function blockedStrings(sources: Sources): string[] {
  return shortestOf(judgeOffence(sources).strings);
}

/** One entry for each set of letters that spells a suitable answer and nothing offensive. */
function entriesOf(sources: Sources, offensiveWords: readonly string[]): Entry[] {
  const unsuitable = new Set([...regularFormsOf(sources.stems), ...sources.notAnswers]);
  const anagrams = groupByLetters(sources.dictionary);
  const spoiled = new Set(offensiveWords.map(lettersOf));

  const entries = new Map<string, Entry>();
  for (const answer of sources.familiar.filter((word) => !unsuitable.has(word))) {
    const letters = lettersOf(answer);
    // Familiar words come commonest first, so the first to claim some letters is the best answer.
    if (!spoiled.has(letters) && !entries.has(letters)) {
      const others = (anagrams.get(letters) ?? []).filter((word) => word !== answer);
      entries.set(letters, [answer, ...others.sort()]);
    }
  }
  // Alphabetical order makes the files compress better.
  return [...entries.values()].sort(([one], [other]) => (one < other ? -1 : 1));
}
