import { inject } from '@angular/core';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { accept } from '@parlour/shared/rules';
import { WordDao } from '@parlour/word-scramble/data';
import {
  dealWords,
  parseUser,
  wordScrambleOptionsSchema,
  wordScrambleRules,
} from '@parlour/word-scramble/model';

/** Word Scramble's slice of the store. Its score is recorded when the player presses "Continue". */
export const wordScrambleFeature = createPlaythroughFeature({
  rules: wordScrambleRules,
  optionsSchema: wordScrambleOptionsSchema,
  clock: ({ mode }) => (mode === 'classic' ? 'runs' : 'none'),
  recordsOn: 'continue',
  signedWith: 'initials',
  sign(text) {
    const user = parseUser(text);
    return user.ok ? accept(user.value.initials) : user;
  },
  daily: { mode: 'classic', difficulty: 'medium' },
  setUp: async (options, seed) =>
    accept(dealWords(options, await inject(WordDao).load(options.difficulty), seed)),
});
