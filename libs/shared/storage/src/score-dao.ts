import { inject, Injectable } from '@angular/core';
import type { GameResult, Outcome, Standing } from '@parlour/shared/rules';
import { Database } from './database';

const TABLE_LENGTH = 10;

/** Sorts after every rank, whose items are all numbers. */
const AFTER_ALL_RANKS = [[]];

/** Keeps finished games, and ranks them by one index. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class ScoreDao {
  private readonly database = inject(Database);

  /** Stores a result under its playthrough's id, so that a second try cannot double it. */
  async add(result: GameResult): Promise<void> {
    await this.database.use((connection) => connection.put('scores', result));
  }

  /** The top ten that a stored result competes in, followed by the result if it ranks lower. */
  standingsOf(result: GameResult): Promise<Standing[]> {
    const table = [result.record.game, result.seeding, result.category];
    const own = [...table, [...result.outcome.rank], result.finishedAt];

    return this.database.use(async (connection) => {
      const index = connection.transaction('scores').store.index('byRank');
      const best = await index.getAll(
        IDBKeyRange.bound(table, [...table, AFTER_ALL_RANKS]),
        TABLE_LENGTH,
      );
      const standings = best.map((each, position) => standingOf(each, position + 1));
      if (best.some(({ id }) => id === result.id)) return standings;
      return [...standings, standingOf(result, await index.count(IDBKeyRange.bound(table, own)))];
    });
  }

  /** The best outcome that `counts` in each of a game's categories, fixed seeds aside. */
  bestByCategory(
    game: string,
    counts: (outcome: Outcome) => boolean = () => true,
  ): Promise<Record<string, Outcome>> {
    const tables = [game, 'random'];
    return this.database.use(async (connection) => {
      const best: Record<string, Outcome> = {};
      const index = connection.transaction('scores').store.index('byRank');
      let cursor = await index.openCursor(IDBKeyRange.bound(tables, [...tables, []]));
      while (cursor) {
        const { category, outcome } = cursor.value;
        if (counts(outcome)) best[category] = outcome;
        cursor = await cursor.continue(
          counts(outcome) ? [...tables, category, AFTER_ALL_RANKS] : undefined,
        );
      }
      return best;
    });
  }
}

function standingOf(
  { id, player, outcome, record, finishedAt }: GameResult,
  place: number,
): Standing {
  return { id, place, player, summary: outcome.summary, seed: record.seed, finishedAt };
}
