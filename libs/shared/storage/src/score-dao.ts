import { inject, Injectable } from '@angular/core';
import { stamped } from '@parlour/shared/formats';
import type { GameResult, Outcome, Standing } from '@parlour/shared/rules';
import { Changes } from './changes';
import { compareWithStored } from './comparison';
import { Database } from './database';
import { Inspector } from './inspector';
import { askToPersist } from './persistence';

const TABLE_LENGTH = 10;

/** Sorts after every rank, whose items are all numbers. */
const AFTER_ALL_RANKS = [[]];

/** Keeps finished games, and ranks them by one index. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class ScoreDao {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);
  private readonly changes = inject(Changes);

  /**
   * Stores a result under its playthrough's id and drops its save, in one transaction, so that a
   * second try cannot double it. Gives the result as first stored, or null if it went on elsewhere.
   */
  async add(result: GameResult): Promise<GameResult | null> {
    const stored = await this.database.write(['scores', 'saves'], async (transaction) => {
      const comparison = await compareWithStored(transaction, this.inspector, result);
      if (comparison.is === 'recorded') return comparison.result;
      if (comparison.is === 'behind') return null;

      const scores = transaction.objectStore('scores');
      if ((await scores.getAllKeys(null, 1)).length === 0) askToPersist();
      await scores.put(stamped('scores', result));
      await transaction.objectStore('saves').delete(result.id);
      return result;
    });
    if (stored === result) this.changes.announce({ kind: 'scored', id: result.id });
    return stored;
  }

  /** The top ten that a stored result competes in, followed by the result if it ranks lower. */
  standingsOf(result: GameResult): Promise<Standing[]> {
    const table = [result.record.game, result.seeding, result.category];
    const own = [...table, [...result.outcome.rank], result.finishedAt];

    return this.database.read(async (connection) => {
      const index = connection.transaction('scores').store.index('byRank');
      const standings: Standing[] = [];
      let cursor = await index.openCursor(IDBKeyRange.bound(table, [...table, AFTER_ALL_RANKS]));
      while (cursor) {
        const each = this.inspector.check('scores', cursor.value);
        if (each) standings.push(standingOf(each, standings.length + 1));
        cursor = standings.length < TABLE_LENGTH ? await cursor.continue() : null;
      }
      if (standings.some(({ id }) => id === result.id)) return standings;
      return [...standings, standingOf(result, await index.count(IDBKeyRange.bound(table, own)))];
    });
  }

  /** The best outcome that `counts` in each of a game's categories, fixed seeds aside. */
  bestByCategory(
    game: string,
    counts: (outcome: Outcome) => boolean = () => true,
  ): Promise<Record<string, Outcome>> {
    const tables = [game, 'random'];
    return this.database.read(async (connection) => {
      const best = new Map<string, Outcome>();
      const index = connection.transaction('scores').store.index('byRank');
      let cursor = await index.openCursor(IDBKeyRange.bound(tables, [...tables, []]));
      while (cursor) {
        const result = this.inspector.check('scores', cursor.value);
        if (result && counts(result.outcome)) {
          best.set(result.category, result.outcome);
          cursor = await cursor.continue([...tables, result.category, AFTER_ALL_RANKS]);
        } else {
          cursor = await cursor.continue();
        }
      }
      return Object.fromEntries(best);
    });
  }

  /** The best outcome among those with the options that were played last, fixed seeds aside. */
  async bestOfLatest(game: string): Promise<Outcome | null> {
    const best = Object.entries(await this.bestByCategory(game));
    const times = await this.database.read((connection) => {
      const index = connection.transaction('scores').store.index('byTime');
      return Promise.all(
        best.map(async ([category]) => {
          const table = [game, 'random', category];
          const last = await index.openKeyCursor(IDBKeyRange.bound(table, [...table, []]), 'prev');
          return Number(last?.key.at(-1)) || 0;
        }),
      );
    });
    return best[times.indexOf(Math.max(...times))]?.[1] ?? null;
  }
}

function standingOf(
  { id, player, outcome, record, finishedAt }: GameResult,
  place: number,
): Standing {
  return { id, place, player, summary: outcome.summary, seed: record.seed, finishedAt };
}
