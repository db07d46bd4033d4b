import { inflectionsOf } from './inflection';
import type { Sources } from './sources';

/** What children must not be shown, in two strengths. */
export interface Offence {
  /** Real offensive words: no puzzle may be made of exactly the letters of one. */
  readonly words: readonly string[];
  /** Those words, their misspellings and their made-up forms: no scramble may contain one. */
  readonly strings: readonly string[];
}

/** Throws if a word is listed as both offensive and allowed. */
export function refuseDisputes(lists: Pick<Sources, 'offensive' | 'allowed'>): void {
  const disputed = lists.offensive.find((word) => lists.allowed.includes(word));
  if (disputed !== undefined) {
    throw new Error(`"${disputed}" is in both offensive.txt and allowed.txt. Remove it from one.`);
  }
}

/** Corrects the packages by the project's lists. Throws if the lists contradict each other. */
export function judgeOffence(
  sources: Pick<Sources, 'dictionary' | 'flagged' | 'offensive' | 'allowed'>,
): Offence {
  const allowed = new Set(sources.allowed);
  refuseDisputes(sources);

  const isDenied = (word: string): boolean => !allowed.has(word);
  const strings = [...sources.offensive, ...sources.flagged]
    .filter(isDenied)
    .flatMap((word) => [word, ...inflectionsOf(word)])
    .filter(isDenied);
  // A misspelling is no reason to lose an answer: cuss lists "hore", which would cost HERO.
  const real = new Set([...sources.dictionary, ...sources.offensive]);
  return { words: strings.filter((text) => real.has(text)), strings };
}
