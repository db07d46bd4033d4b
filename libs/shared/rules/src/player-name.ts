import { accept, refuse, type Verdict } from './contract';

const MAX_NAME_LENGTH = 24;

/** Splits text into characters as a reader sees them, so that an accent or a flag counts once. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Checks a player's name, which is 1 to 24 characters once its outer spaces are gone. */
export function parseName(text: string): Verdict<string> {
  const name = text.trim();
  const { length } = charactersOf(name);
  if (length === 0) return refuse('Enter your name.');
  if (length > MAX_NAME_LENGTH) {
    return refuse(`A name has at most ${MAX_NAME_LENGTH} characters. This one has ${length}.`);
  }
  return accept(name);
}
