import { isMissed, markOf } from '../play/marks';
import type { Attempt } from '../play/round';

/** A word that was missed is learnt once it has been right first time on so many different days. */
const DAYS_TO_LEARN = 2;

/** How far a player has come with a word that they have met. */
export type Stage = 'learning' | 'known';

/** The stage of each word that a player has met, by the word in capitals. */
export type ListProgress = ReadonlyMap<string, Stage>;

/** What a player's games of one list come to. They are given from the earliest on. */
export function progressOf(
  games: readonly { readonly day: string; readonly attempts: readonly Attempt[] }[],
): ListProgress {
  const stages = new Map<string, Stage>();
  /** For each word that has been missed, the days on which it has been right since. */
  const daysRight = new Map<string, Set<string>>();
  for (const { day, attempts } of games) {
    for (const attempt of attempts) {
      if (isMissed(attempt)) daysRight.set(attempt.word, new Set());
      else if (markOf(attempt) === 'first-time') daysRight.get(attempt.word)?.add(day);
      else continue;
      const days = daysRight.get(attempt.word)?.size ?? DAYS_TO_LEARN;
      stages.set(attempt.word, days < DAYS_TO_LEARN ? 'learning' : 'known');
    }
  }
  return stages;
}

/** The words that have been missed, and are not learnt yet. */
export function wordsToLearn(progress: ListProgress): string[] {
  return [...progress].flatMap(([word, stage]) => (stage === 'learning' ? [word] : []));
}
