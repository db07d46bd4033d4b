/** The -s, -ed and -ing forms that the spelling rules give a word, real or not. */
export function inflectionsOf(word: string): string[] {
  return [...withS(word), ...withEnding(word, 'ed'), ...withEnding(word, 'ing')];
}

/**
 * Every regular inflection of the stems, comparatives and -ly adverbs included. Spelling is all
 * it goes by, so it also takes in a few base words, such as EARLY (ear) and EVENING (even).
 */
export function regularFormsOf(stems: readonly string[]): Set<string> {
  const known = new Set(stems);
  // Two-letter stems would claim too much: BEST (be), SHED (sh), WING (we).
  const longStems = stems.filter((stem) => stem.length > 2);
  return new Set(
    longStems.flatMap((stem) => [
      ...inflectionsOf(stem),
      ...adverbsOf(stem),
      ...comparativesOf(stem, known),
    ]),
  );
}

function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) {
    return [`${word.slice(0, -1)}ies`];
  }
  if (/(o|ch)$/.test(word)) {
    // Either ending may be right: pianos and heroes, monarchs and churches.
    return [`${word}s`, `${word}es`];
  }
  return [/(s|x|z|sh)$/.test(word) ? `${word}es` : `${word}s`];
}

/** Adds an ending that begins with a vowel. */
function withEnding(word: string, ending: string): string[] {
  if (word.endsWith('e')) {
    return [word.endsWith('ee') && ending === 'ing' ? word + ending : word.slice(0, -1) + ending];
  }
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') {
    return [`${word.slice(0, -1)}i${ending}`];
  }
  const doubled = word + word.slice(-1) + ending;
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word)) {
    return [doubled];
  }
  // In a longer word doubling follows the stress (admitted, visited), which spelling doesn't show.
  return /[aeiou][^aeiouwxy]$/.test(word) ? [doubled, word + ending] : [word + ending];
}

function adverbsOf(word: string): string[] {
  const respelled = word.replace(/y$/, 'ily').replace(/le$/, 'ly').replace(/ic$/, 'ically');
  return respelled === word ? [`${word}ly`] : [`${word}ly`, respelled];
}

/** An -er word counts only beside its -est, which tells FASTER from TEACHER, and the reverse. */
function comparativesOf(word: string, known: ReadonlySet<string>): string[] {
  const comparatives = withEnding(word, 'er').filter((form) => known.has(form));
  const superlatives = withEnding(word, 'est').filter((form) => known.has(form));
  return comparatives.length > 0 && superlatives.length > 0
    ? [...comparatives, ...superlatives]
    : [];
}
