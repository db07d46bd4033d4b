/** A word's letters in alphabetical order, which it shares with its anagrams and nothing else. */
export function lettersOf(word: string): string {
  return word.split('').sort().join('');
}

/** A text less its accents, as the game compares a scramble with the blocked strings: ñ is n. */
export function withoutMarks(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '');
}

/** Sorts words into sets of anagrams, keyed by `lettersOf`, keeping the order they came in. */
export function groupByLetters(words: readonly string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const letters = lettersOf(word);
    groups.set(letters, [...(groups.get(letters) ?? []), word]);
  }
  return groups;
}

/** Whether `text` can be made from some of the letters of `word`, using each at most once. */
export function canSpell(word: string, text: string): boolean {
  let unused = word;
  for (const letter of text) {
    if (!unused.includes(letter)) {
      return false;
    }
    unused = unused.replace(letter, '');
  }
  return true;
}
