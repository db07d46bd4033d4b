import { accept, refuse, type Dealer } from '@parlour/shared/rules';
import { dealList, type ListContent } from './own/deal-list';
import { dealWords, type WordScrambleOptions, type WordScrambleSetup } from './startup/setup';
import { wordScrambleOptionsSchema } from './startup/setup-schema';
import type { WordList } from './word-list';

/** What a round is dealt from: the built-in words of its difficulty, or somebody's own list. */
export type WordContent = WordList | ListContent;

/** Draws a round's words from the content, and scrambles each. */
export const wordScrambleDealer: Dealer<WordScrambleOptions, WordScrambleSetup, WordContent> = {
  optionsSchema: wordScrambleOptionsSchema,
  deal(options, seed, content) {
    if ('entries' in content) return dealList(options, content, seed);
    if ('list' in options) throw new TypeError('A list cannot be dealt from the built-in words.');
    const setup = dealWords(options, content, seed);
    return setup.puzzles.length > 0 ? accept(setup) : refuse({ kind: 'no-playable-word' });
  },
};
