import { dayOf } from '@parlour/shared/calendar';
import { readGame } from '@parlour/shared/formats';
import type { ScoreDao } from '@parlour/shared/storage';
import {
  categoriesOf,
  progressOf,
  wordScrambleRules as rules,
  type ListLabel,
  type ListProgress,
} from '@parlour/word-scramble/model';

/** How far the player has come with a list, by their results. If those cannot be read, all is new. */
export async function readProgress(scores: ScoreDao, list: ListLabel): Promise<ListProgress> {
  const results = await scores.ownIn(rules.id, categoriesOf(list)).catch(() => []);
  return progressOf(
    results.flatMap(({ record, finishedAt }) => {
      const game = readGame(rules, record);
      return game.ok
        ? [{ day: dayOf(new Date(finishedAt)), attempts: game.value.state.attempts }]
        : [];
    }),
  );
}
