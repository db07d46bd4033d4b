import { accept, refuse, type Dealer } from '@parlour/shared/rules';
import * as v from 'valibot';
import { dealList, type ListContent } from './own/deal-list';
import { languageSchema } from './own/language';
import { listLabelSchema, ownListEntries } from './own/own-list';
import { dealWords, type WordScrambleOptions, type WordScrambleSetup } from './startup/setup';
import { wordScrambleOptionsSchema } from './startup/setup-schema';
import { blockedSchema, wordListSchema, type WordList } from './word-list';

/** What a round is dealt from: the built-in words of its difficulty, or somebody's own list. */
export type WordContent = WordList | ListContent;

/** Draws a round's words from the content, and scrambles each. */
export const wordScrambleDealer: Dealer<WordScrambleOptions, WordScrambleSetup, WordContent> = {
  optionsSchema: wordScrambleOptionsSchema,
  contentSchema: v.union([
    wordListSchema,
    v.object({
      list: listLabelSchema,
      entries: ownListEntries.words,
      blocked: blockedSchema,
      language: v.optional(languageSchema),
    }),
  ]),
  deal(options, seed, content) {
    if ('entries' in content) return dealList(options, content, seed);
    if ('list' in options) throw new TypeError('A list cannot be dealt from the built-in words.');
    const setup = dealWords(options, content, seed);
    return setup.puzzles.length > 0 ? accept(setup) : refuse({ kind: 'no-playable-word' });
  },
};
