import type { Database } from './database';

/** How many keys one transaction passes over. */
const SLICE = 250;

/** What the store of scores and its indexes have in common. */
interface Source {
  count(range: IDBKeyRange): Promise<number>;
  getAllKeys(range: IDBKeyRange): Promise<IDBValidKey[]>;
  openKeyCursor(range: IDBKeyRange): Promise<Cursor | null>;
}

interface Cursor {
  readonly key: IDBValidKey;
  advance(count: number): Promise<Cursor | null>;
}

/** A run of keys in an index, or without one in the store. By default it is all of them. */
export interface Stretch {
  readonly index?: 'byRank' | 'byPlayerRank';
  readonly from?: IDBValidKey;
  readonly to?: IDBValidKey;
}

/** How many results lie in a stretch. Results stored in the meantime may or may not count. */
export async function countScores(database: Database, stretch: Stretch): Promise<number> {
  const counts = await inSlices(database, stretch, (source, slice) => source.count(slice));
  return counts.reduce((sum, count) => sum + count, 0);
}

/** The ids of the results in a stretch. */
export async function listScores(database: Database, stretch: Stretch): Promise<IDBValidKey[]> {
  return (await inSlices(database, stretch, (source, slice) => source.getAllKeys(slice))).flat();
}

/** One request over 100,000 keys would keep every top ten and save waiting for a second. */
async function inSlices<Answer>(
  database: Database,
  { index, from = -Infinity, to }: Stretch,
  ask: (source: Source, slice: IDBKeyRange) => Promise<Answer>,
): Promise<Answer[]> {
  async function onwardFrom(start: IDBValidKey, isPast: boolean): Promise<Answer[]> {
    const rest =
      to === undefined
        ? IDBKeyRange.lowerBound(start, isPast)
        : IDBKeyRange.bound(start, to, isPast);
    const [answer, end] = await database.read(async (connection) => {
      const { store } = connection.transaction('scores');
      const source: Source = index ? store.index(index) : store;
      const last = await (await source.openKeyCursor(rest))?.advance(SLICE);
      const slice = last ? IDBKeyRange.bound(start, last.key, isPast) : rest;
      return [await ask(source, slice), last?.key] as const;
    });
    const isDone = end === undefined || (to !== undefined && indexedDB.cmp(end, to) === 0);
    return isDone ? [answer] : [answer, ...(await onwardFrom(end, true))];
  }
  return onwardFrom(from, false);
}
