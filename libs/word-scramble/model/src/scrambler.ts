import { charactersOf, shuffled, type Dice } from '@parlour/shared/rules';
import { UnscramblableWordError } from './exception/unscramblable-word-error';
import { DIFFICULTIES, type DifficultyId } from './startup/difficulty';
import type { Anagrams } from './word-list';

const ATTEMPTS = 200;

/** The game's two algorithms. */
export interface Scrambler {
  /**
   * Puts a word's letters in an order that is none of the `anagrams`, whose first is the word.
   * @throws UnscramblableWordError if no such order is found.
   */
  scramble(anagrams: Anagrams, roll: Dice): string;
  /** What solving a word is worth, without hints. */
  pointValue(word: string): number;
}

/** A scrambler that pays by the letter, and checks each shuffle for `blocked` strings, whatever its accents. */
export function createScrambler(difficulty: DifficultyId, blocked: readonly string[]): Scrambler {
  return {
    scramble(anagrams, roll) {
      const letters = charactersOf(anagrams[0]);
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const scramble = shuffled(letters, roll).join('');
        const bare = scramble.normalize('NFD').replace(/\p{M}/gu, '');
        const isBlocked = blocked.some((text) => bare.includes(text));
        if (!isBlocked && !anagrams.includes(scramble)) return scramble;
      }
      throw new UnscramblableWordError(anagrams[0]);
    },
    pointValue: (word) => charactersOf(word).length * DIFFICULTIES[difficulty].pointsPerLetter,
  };
}
