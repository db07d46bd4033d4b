import { charactersOf, shuffled, type Dice } from '@parlour/shared/rules';
import { UnscramblableWordError } from '../exception/unscramblable-word-error';
import { isLetter, lettersOf, spellingOf, withMarks } from '../letters';
import type { Scrambler } from '../scrambler';
import { LIST_TERMS } from './own-list';

const ATTEMPTS = 200;
/** How often a word of a phrase is shuffled again for coming out as it was. */
const RESHUFFLES = 12;

/** A phrase cut after each space and hyphen, as characters. No letter leaves its own part. */
export function partsOf(phrase: string): string[][] {
  return phrase.split(/(?<=[ -])/).map(charactersOf);
}

/**
 * A scrambler for words of any script, and for phrases, which it takes word by word.
 * Case, accents and marks do not hide a `blocked` string from it. Each has two letters or more.
 */
export function createListScrambler(blocked: readonly string[]): Scrambler {
  // Looking only where a blocked string could begin keeps a preview of 2,000 words quick.
  const byStart = new Map<string, string[]>();
  for (const text of blocked) {
    byStart.set(text.slice(0, 2), [...(byStart.get(text.slice(0, 2)) ?? []), text]);
  }
  const isBlocked = (bare: string): boolean =>
    bare
      .split('')
      .some((_, at) =>
        byStart.get(bare.slice(at, at + 2))?.some((text) => bare.startsWith(text, at)),
      );

  return {
    scramble(anagrams, roll) {
      const parts = partsOf(anagrams[0]);
      const answers = new Set(anagrams.map(spellingOf));
      const tried = new Set<string>();
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        // A word whose every other order is blocked may, in the end, stand as it is in a phrase.
        const reshuffles = attempt < ATTEMPTS / 2 ? RESHUFFLES : 0;
        const scramble = parts.map((part) => jumble(part, roll, reshuffles)).join('');
        if (tried.has(scramble)) continue;
        tried.add(scramble);

        const spelling = spellingOf(scramble);
        const bare = spelling.replace(/\p{M}/gu, '');
        if (answers.has(spelling) || isBlocked(bare)) continue;
        // In some scripts two characters fuse into one when they meet, which would lose a tile.
        const isWhole = charactersOf(scramble).length === parts.flat().length;
        if (isWhole && scramble === scramble.normalize()) return scramble;
      }
      throw new UnscramblableWordError(anagrams[0]);
    },
    pointValue: (word) => lettersOf(word).length * LIST_TERMS.pointsPerLetter,
  };
}

function jumble(part: readonly string[], roll: Dice, reshuffles: number): string {
  const letters = part.filter(isLetter);
  if (new Set(letters).size < 2) return part.join('');
  const text = withMarks(part, shuffled(letters, roll));
  return text === part.join('') && reshuffles > 0 ? jumble(part, roll, reshuffles - 1) : text;
}
