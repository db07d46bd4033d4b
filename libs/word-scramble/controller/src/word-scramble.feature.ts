import { inject } from '@angular/core';
import { Store } from '@ngrx/store';
import { createPlaythroughFeature } from '@parlour/shared/playthrough';
import { Settings } from '@parlour/shared/settings';
import { ScoreDao } from '@parlour/shared/storage';
import { ListDao, WordDao } from '@parlour/word-scramble/data';
import {
  inLanguage,
  labelOf,
  wordScrambleDealer,
  wordScrambleRules,
  wordsIn,
  type ListLabel,
  type WordContent,
} from '@parlour/word-scramble/model';
import { WORD_LANGUAGE } from '@parlour/word-scramble/settings';
import { describeRefusal } from '@parlour/word-scramble/wording';
import { readProgress } from './lists/read-progress';

/** Word Scramble's slice of the store. A classic game's clock runs from the deal. */
export const wordScrambleFeature = createPlaythroughFeature({
  rules: wordScrambleRules,
  dealer: wordScrambleDealer,
  describeRefusal,
  clock: ({ mode }) => (mode === 'classic' ? 'runs' : 'none'),
  asksFor: 'initials',
  waitsAtEnd: true,
  daily: () =>
    ({
      mode: 'classic',
      difficulty: 'medium',
      ...inLanguage(inject(Settings).watch(WORD_LANGUAGE)()),
    }) as const,
  isOneOff: ({ practise }) => practise !== undefined,
  fetchContent: (options, player): Promise<WordContent> =>
    'list' in options
      ? fetchList(options.list, player)
      : inject(WordDao).load(options.difficulty, options.language),
});

/** A list that is not kept here, as after a challenge, is made up from the game being repeated. */
async function fetchList(label: ListLabel, player: string | null): Promise<WordContent> {
  const { id, name } = label;
  const [lists, database, scores] = [inject(ListDao), inject(WordDao), inject(ScoreDao)];
  const { current, finished } = inject(Store).selectSignal(wordScrambleFeature.selectSlice)();
  const repeated = [current, finished]
    .map((playthrough) => playthrough?.record.setup)
    .find((setup) => setup && 'list' in setup && setup.list.id === id);

  const kept = await lists.findLabelled(label);
  const entries = kept?.words ?? (repeated && wordsIn(repeated));
  if (!entries) {
    throw new Error(
      $localize`The list "${name}:name:" is no longer here. Open its link or its file again.`,
    );
  }
  return {
    list: kept ? labelOf(kept) : label,
    entries,
    blocked: await database.loadBlocked(),
    language: kept ? kept.language : repeated?.language,
    ...(player !== null && { progress: (await readProgress(scores, label))(player) }),
  };
}
