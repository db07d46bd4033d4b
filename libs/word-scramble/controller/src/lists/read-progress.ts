import { dayOf } from '@parlour/shared/calendar';
import { readGame } from '@parlour/shared/formats';
import { foldName, GUEST } from '@parlour/shared/rules';
import type { ScoreDao } from '@parlour/shared/storage';
import {
  categoriesOf,
  progressOf,
  wordScrambleRules as rules,
  type ListLabel,
  type ListProgress,
} from '@parlour/word-scramble/model';

/**
 * How far the player has come with a list, given how they sign. Guests go by their initials, since
 * a whole class may be one guest. If the results cannot be read, all is new.
 */
export async function readProgress(
  scores: ScoreDao,
  list: ListLabel,
): Promise<(initials: string) => ListProgress> {
  const results = await scores.ownIn(rules.id, categoriesOf(list)).catch(() => []);
  const games = results.flatMap(({ record, finishedAt, playerId, player }) => {
    const game = readGame(rules, record);
    const signer = playerId === GUEST.id ? foldName(player) : null;
    return game.ok
      ? [{ signer, day: dayOf(new Date(finishedAt)), attempts: game.value.state.attempts }]
      : [];
  });
  return (initials) =>
    progressOf(games.filter(({ signer }) => signer === null || signer === foldName(initials)));
}
