import * as v from 'valibot';

/** An answer, followed by every other accepted word of the same letters. All are in lower case. */
export type Anagrams = readonly [answer: string, ...others: string[]];

/** The word database of one difficulty. No two of its entries have the same letters. */
export interface WordList {
  readonly words: readonly Anagrams[];
  /** Strings that no scramble may contain. */
  readonly blocked: readonly string[];
}

const anagramsSchema: v.GenericSchema<Anagrams> = v.tupleWithRest(
  [v.pipe(v.string(), v.nonEmpty())],
  v.string(),
);

/** Checks the blocked strings as they arrive. */
export const blockedSchema: v.GenericSchema<readonly string[]> = v.array(v.string());

/** Checks a word list as it arrives. */
export const wordListSchema: v.GenericSchema<WordList> = v.object({
  words: v.pipe(v.array(anagramsSchema), v.nonEmpty()),
  blocked: blockedSchema,
});
