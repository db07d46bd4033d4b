import { inject, Injectable } from '@angular/core';
import { stamped } from '@parlour/shared/formats';
import { Changes, CurrentPlayer } from '@parlour/shared/preferences';
import {
  headersBeside,
  SEEDINGS,
  type GameResult,
  type Outcome,
  type Save,
  type Standing,
  type Table,
} from '@parlour/shared/rules';
import { Backlog, type Edit } from './backlog';
import { compareWithStored, GAME_STORES } from './comparison';
import { Database } from './database';
import { Inspector } from './inspector';
import type { Transaction } from './connection';
import { withPresentOwners } from './owners';
import { deleteSave, putSave } from './saved-moves';
import { AFTER_ALL, keyOf, searchOf, startingWith } from './score-keys';
import { countScores } from './score-slices';

const TABLE_LENGTH = 10;

/** Keeps finished games, and ranks them by index. Every method may throw a `StorageError`. */
@Injectable({ providedIn: 'root' })
export class ScoreDao {
  private readonly database = inject(Database);
  private readonly inspector = inject(Inspector);
  private readonly changes = inject(Changes);
  private readonly backlog = inject(Backlog);
  private readonly player = inject(CurrentPlayer);

  /**
   * Stores a result under its playthrough's id and drops its save, in one transaction, so that a
   * second try cannot double it. Gives the result as first stored, or null if it went on elsewhere.
   * @param sequels What comes with it in a match: the other seats' results, or the next turn's save.
   */
  add(
    result: GameResult,
    sequels: readonly (GameResult | Save)[] = [],
  ): Promise<GameResult | null> {
    const edits = [result, ...sequels].map((record): Edit => ({
      store: 'outcome' in record ? 'scores' : 'saves',
      id: record.id,
      record,
    }));
    edits.push({ store: 'saves', id: result.id, record: null });
    return this.backlog.attempt(`score ${result.id}`, edits, () => this.put(result, sequels));
  }

  /** The result of a playthrough, or null if there is none that can be read. */
  async find(id: string): Promise<GameResult | null> {
    const unwritten = this.backlog.editsOf('scores').get(id);
    if (unwritten) return unwritten;
    const stored = await this.database.readInTime((connection) => connection.get('scores', id));
    return this.inspector.check('scores', stored);
  }

  /** The best of a table, or of the player with a name. The size of the table makes no difference. */
  topTen(table: Table, player: string | null = null): Promise<Standing[]> {
    return this.database.read(async (connection) => {
      const transaction = connection.transaction(GAME_STORES);
      const { isByPlayer, start, matches } = await searchOf(transaction, table, player);
      const index = transaction.objectStore('scores').index(isByPlayer ? 'byPlayerRank' : 'byRank');
      // One request is enough, unless some of its records have to be set aside.
      for (let limit = TABLE_LENGTH; ; limit *= 2) {
        const stored = await index.getAll(startingWith(start), limit);
        const sound = stored
          .flatMap((each) => this.inspector.check('scores', each) ?? [])
          .filter(matches);
        if (sound.length >= TABLE_LENGTH || stored.length < limit) {
          return sound.slice(0, TABLE_LENGTH).map((each, above) => standingAt(above + 1, each));
        }
      }
    });
  }

  /** The top ten that a result competes in. */
  standingsOf(result: GameResult): Promise<Standing[]> {
    return this.topTen(tableOf(result));
  }

  /** Where a stored result stands. It counts every better one, so nothing should wait for it. */
  async placeOf(result: GameResult): Promise<Standing> {
    const from = keyOf(tableOf(result));
    const to = [...from, [...result.outcome.rank], result.finishedAt];
    const place = await countScores(this.database, { index: 'byRank', from, to });
    return standingAt(place, result);
  }

  /** The best outcome that `counts` in each of a game's categories, of whoever is playing. */
  async bestByCategory(
    game: string,
    counts: (outcome: Outcome) => boolean = () => true,
  ): Promise<Record<string, Outcome>> {
    const [tables, playerId] = [[game, 'random'], this.player.id()];
    return this.database.read(async (connection) => {
      const best = new Map<string, Outcome>();
      const index = connection.transaction('scores').store.index('byPlayerRank');
      let cursor = await index.openCursor(startingWith(tables));
      while (cursor) {
        const result = this.inspector.check('scores', cursor.value);
        const isOwn = result?.playerId === playerId;
        if (!result || (isOwn && !counts(result.outcome))) {
          cursor = await cursor.continue();
          continue;
        }
        if (isOwn) best.set(result.category, result.outcome);
        // It jumps to the player's own results, or from those to the next category.
        const onward = result.playerId < playerId ? playerId : AFTER_ALL;
        cursor = await cursor.continue([...tables, result.category, onward]);
      }
      return Object.fromEntries(best);
    });
  }

  /** All the results in some categories of whoever is playing, from the earliest on. */
  async ownIn(game: string, categories: readonly string[]): Promise<GameResult[]> {
    const playerId = this.player.id();
    const stored = await this.database.readInTime((connection) => {
      const index = connection.transaction('scores').store.index('byPlayerTime');
      const starts = SEEDINGS.flatMap((seeding) =>
        categories.map((category) => [game, seeding, category, playerId]),
      );
      return Promise.all(starts.map((start) => index.getAll(startingWith(start))));
    });
    return stored
      .flat()
      .flatMap((each) => this.inspector.check('scores', each) ?? [])
      .sort((one, other) => one.finishedAt - other.finishedAt);
  }

  /** Their best outcome with the options that they played last. Only ordinary games count. */
  async bestOfLatest(game: string): Promise<Outcome | null> {
    const playerId = this.player.id();
    const best = Object.entries(await this.bestByCategory(game));
    const times = await this.database.read((connection) => {
      const index = connection.transaction('scores').store.index('byPlayerTime');
      return Promise.all(
        best.map(async ([category]) => {
          const own = [game, 'random', category, playerId];
          const last = await index.openKeyCursor(startingWith(own), 'prev');
          return Number(last?.key.at(-1)) || 0;
        }),
      );
    });
    return best[times.indexOf(Math.max(...times))]?.[1] ?? null;
  }

  private async put(
    result: GameResult,
    sequels: readonly (GameResult | Save)[],
  ): Promise<GameResult | null> {
    const { stored, isNew } = await this.database.write(GAME_STORES, async (transaction) => {
      const comparison = await compareWithStored(transaction, this.inspector, result);
      if (comparison.is === 'recorded') return { stored: comparison.result, isNew: false };
      if (comparison.is === 'behind') return { stored: null, isNew: false };

      const owned = await withPresentOwners(transaction, result, comparison.stored);
      await transaction.objectStore('scores').put(stamped('scores', owned));
      await deleteSave(transaction, result.id);
      const headers = owned.seat ? headersBeside(owned.seat) : [];
      for (const sequel of sequels) {
        await putSequel(transaction, { ...sequel, ...headers.find(({ id }) => id === sequel.id) });
      }
      return { stored: owned, isNew: true };
    });
    if (isNew) this.changes.announce({ kind: 'scored', id: result.id });
    return stored;
  }
}

/** A write that is tried again may find that the next turn has begun meanwhile. */
async function putSequel(transaction: Transaction, sequel: GameResult | Save): Promise<void> {
  const [scores, saves] = [transaction.objectStore('scores'), transaction.objectStore('saves')];
  if ((await scores.count(sequel.id)) + (await saves.count(sequel.id)) > 0) return;
  if ('outcome' in sequel) await scores.put(stamped('scores', sequel));
  else await putSave(transaction, sequel, null);
}

function tableOf({ record, seeding, category }: GameResult): Table {
  return { game: record.game, seeding, category };
}

function standingAt(
  place: number,
  { id, player, outcome, record: { seed }, finishedAt, day }: GameResult,
): Standing {
  return { id, place, player, outcome, seed, finishedAt, ...(day && { day }) };
}
