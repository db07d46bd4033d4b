import { groupByLetters, lettersOf, withoutMarks } from './anagrams';
import { databaseOf, type Database } from './database';
import type { LanguageSources } from './language-sources';
import { refuseDisputes, type Offence } from './offence';
import type { Entry } from './scrambles';

/** The most words that the game takes in one entry. */
const LARGEST_ENTRY = 16;

/**
 * Chooses the Spanish or French puzzles. What offends in `english` is kept out too, since an
 * English-speaking class may play in either. Throws if the lists contradict each other.
 */
export function buildLanguage(sources: LanguageSources, english: Offence): Database {
  const own = offensiveFormsOf(sources);
  const spoiled = new Set([...own, ...english.words].map(lettersOf));
  const entries = entriesOf(sources).filter(
    (entry) => entry.length <= LARGEST_ENTRY && !spoiled.has(lettersOf(withoutMarks(entry[0]))),
  );
  return databaseOf(entries, [...own, ...english.strings]);
}

/** The language's offensive words and their forms, without accents. */
function offensiveFormsOf(sources: LanguageSources): string[] {
  refuseDisputes(sources);
  const allowed = new Set(sources.allowed);
  const isDenied = (word: string): boolean => !allowed.has(word);
  return [...sources.offensive, ...sources.flagged]
    .filter(isDenied)
    .flatMap((word) => [word, ...sources.inflectionsOf(word)])
    .filter(isDenied)
    .map(withoutMarks);
}

/** One entry for each set of letters that spells a common, listed word of the dictionary. */
function entriesOf({ dictionary, common, answers }: LanguageSources): Entry[] {
  const listed = new Set(answers);
  const puzzles = new Set(answers.map(lettersOf));
  const lengths = new Set(answers.map((word) => word.length));
  const anagrams = groupByLetters([
    ...new Set(
      dictionary.filter((word) => lengths.has(word.length) && puzzles.has(lettersOf(word))),
    ),
  ]);

  const entries = new Map<string, Entry>();
  for (const answer of common.filter((word) => listed.has(word))) {
    const letters = lettersOf(answer);
    const words = anagrams.get(letters) ?? [];
    // The commonest come first, so the first to claim some letters is the best answer.
    if (words.includes(answer) && !entries.has(letters)) {
      entries.set(letters, [answer, ...words.filter((word) => word !== answer).sort()]);
    }
  }
  return [...entries.values()].sort(([one], [other]) => (one < other ? -1 : 1));
}
