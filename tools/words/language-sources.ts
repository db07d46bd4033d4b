import { isSpeltWith, readWordList } from './word-list';
import { readPackage } from './sources';

/** Everything that the Spanish or the French database is made from. */
export interface LanguageSources {
  /** Every word a player may type, before offensive ones are taken out. */
  readonly dictionary: readonly string[];
  /** The words of film subtitles, commonest first. */
  readonly common: readonly string[];
  /** What the profanity packages object to, rightly or not. */
  readonly flagged: readonly string[];
  /** The words that have been read and found fit to be answers. */
  readonly answers: readonly string[];
  readonly offensive: readonly string[];
  readonly allowed: readonly string[];
  /** The forms that the spelling rules give a word, real or not. */
  readonly inflectionsOf: (word: string) => string[];
}

/** What sets one language apart. */
interface Language extends Pick<LanguageSources, 'dictionary' | 'common' | 'inflectionsOf'> {
  /** Names its folder of lists, and its file in `naughty-words`. */
  readonly code: string;
  /** Its letters beyond a to z. */
  readonly accented: string;
  /** Its words in `cuss`, each rated from 0 (unlikely to be profane) to 2. */
  readonly ratings: Readonly<Record<string, number>>;
}

/** Adds a language's lists and flagged words, and leaves out names, phrases and hyphenated words. */
export function readLanguage(language: Language): LanguageSources {
  const { code, accented, ratings, dictionary, common, inflectionsOf } = language;
  const isWord = (text: string): boolean => isSpeltWith(accented, text);
  const rated = Object.entries(ratings).flatMap(([word, rating]) => (rating > 0 ? [word] : []));
  return {
    dictionary: dictionary.filter(isWord),
    common,
    flagged: [...readPackage(`naughty-words/${code}.json`), ...rated]
      .map((word) => word.toLowerCase())
      .filter(isWord),
    answers: readWordList(`${code}/answers.txt`, accented),
    offensive: readWordList(`${code}/offensive.txt`, accented),
    allowed: readWordList(`${code}/allowed.txt`, accented),
    inflectionsOf,
  };
}
