import { DIFFICULTIES, type WordScrambleOptions } from '@parlour/word-scramble/model';

/** The options in a word: "Easy". */
export function describeDifficulty({ difficulty }: WordScrambleOptions): string {
  return DIFFICULTIES[difficulty].name;
}
