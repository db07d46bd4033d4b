import { accept, refuse, type Message, type Verdict } from '@parlour/shared/rules';
import { lettersOf, spellingOf, spellingWith, type Marks } from '../letters';
import type { Puzzle } from '../startup/setup';

const ACCENTS = /[\u0300-\u036f]/g;

/** Why an answer is not right. The first is for one that is not even close. */
export type Mistake = Message<
  | 'wrong'
  | 'wrong-marks'
  | 'needs-accent'
  | 'wrong-accent'
  | 'needs-apostrophe'
  | 'has-no-apostrophe'
  | 'had-already'
  | 'against-clue'
>;

/**
 * The words that are right for a puzzle. Any that has been given or shown is not taken again.
 * @param had The words of the round so far.
 */
export function rightWords(puzzle: Puzzle, isStrict: boolean, had: readonly string[]): string[] {
  const words = isStrict && puzzle.clue !== undefined ? [puzzle.accepted[0]] : puzzle.accepted;
  return words.filter((word) => !had.includes(word));
}

/** The word of a list that some text spells, or why it is not right. */
export function judge(
  text: string,
  puzzle: Puzzle,
  isStrict: boolean,
  had: readonly string[],
): Verdict<string, Mistake> {
  // Even a French keyboard has no œ, so "oe" is right for it.
  const spells = (word: string, marks: Marks = 'none'): boolean =>
    spellingWith(marks, word).replaceAll('œ', 'oe') ===
    spellingWith(marks, text).replaceAll('œ', 'oe');

  const near = rightWords(puzzle, isStrict, had).filter((word) => spells(word));
  const marks = puzzle.hasTwin ? 'all' : 'apostrophes';
  const word = near.find((each) => !isStrict || spells(each, marks));
  if (word !== undefined) return accept(word);

  const [nearest] = near;
  if (nearest !== undefined) {
    if (spells(nearest, 'apostrophes')) return refuse({ kind: 'wrong-marks' });
    return refuse({ kind: nearest.includes("'") ? 'needs-apostrophe' : 'has-no-apostrophe' });
  }
  const other = puzzle.accepted.find((each) => spells(each));
  if (other !== undefined)
    return refuse({ kind: had.includes(other) ? 'had-already' : 'against-clue' });

  const typed = spellingOf(text);
  const accented = rightWords(puzzle, isStrict, had)
    .map(spellingOf)
    .find((each) => each.replace(ACCENTS, '') === typed.replace(ACCENTS, ''));
  if (accented === undefined) return refuse({ kind: 'wrong' });
  return refuse({ kind: isWithin(typed, accented) ? 'needs-accent' : 'wrong-accent' });
}

/** For each letter of the nearest of some words, that letter if the text has it in its place. */
export function lettersInPlace(text: string, words: readonly string[]): (string | null)[] {
  const patterns = words.map((word) => {
    // "ss" may be typed for the one tile ß.
    const typed = lettersOf(word.includes('ß') ? text.replace(/ss/gi, 'ß') : text);
    const letters = lettersOf(word);
    const matches = (shift: number): boolean[] =>
      letters.map((letter, at) => spellingOf(letter) === spellingOf(typed[at - shift] ?? ''));
    const [fromStart, lacking] = [matches(0), letters.length - typed.length];
    // Letters that were left out are one gap, and do not put the whole ending out of place.
    const ending =
      lacking > 0
        ? Math.max(matches(lacking).lastIndexOf(false) + 1, fromStart.indexOf(false) + lacking)
        : Infinity;
    return letters.map((letter, at) => (fromStart[at] || at >= ending ? letter : null));
  });
  const countOf = (pattern: unknown[]): number => pattern.filter(Boolean).length;
  return patterns.reduce((best, each) => (countOf(each) > countOf(best) ? each : best));
}

/** Whether one text is another with some characters left out. */
function isWithin(part: string, whole: string): boolean {
  let found = 0;
  for (const unit of whole.split('')) found += Number(unit === part[found]);
  return found === part.length;
}
