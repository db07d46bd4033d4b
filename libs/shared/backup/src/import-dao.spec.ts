import { TestBed } from '@angular/core/testing';
import {
  Database,
  PreferenceDao,
  SaveDao,
  ScoreDao,
  StorageError,
  StorageStatus,
} from '@parlour/shared/storage';
import { readBackup, type Backup } from './backup-file';
import { CONTENTS, result, save } from './backup.fixture';
import { ExportDao } from './export-dao';
import { HoldingsDao } from './holdings-dao';
import { ImportDao } from './import-dao';

const EMPTY: Backup = { preferences: {}, scores: [], saves: [], layouts: [], setAside: [] };
const NOTHING = { preferences: 0, scores: 0, saves: 0, layouts: 0, setAside: 0, conflicts: 0 };
const FULL: Backup = {
  preferences: { name: '"Zoë"' },
  // More than one batch, in the order of their keys.
  scores: Array.from({ length: 1001 }, (_, index) => result(String(10_000 + index))),
  saves: [save('b')],
  layouts: [{ id: 'c', layout: { name: 'Step' } }],
  setAside: [{ id: 'd', from: 'saves', reason: 'Torn.', foundAt: 5, value: { id: 7 } }],
};

const merge = (backup: Partial<Backup>, onProgress: (share: number) => void = () => undefined) =>
  TestBed.inject(ImportDao).merge({ ...EMPTY, ...backup }, onProgress);

async function exported() {
  const backup = await readBackup(await TestBed.inject(ExportDao).backup(CONTENTS), CONTENTS);
  if (!backup.ok) throw new Error(backup.reason);
  return backup.value;
}

afterEach(() => jest.restoreAllMocks());

describe('an import', () => {
  it('brings everything, tells its progress, and brings nothing a second time', async () => {
    const shares: number[] = [];
    const added = await merge(FULL, (share) => shares.push(share));
    expect(added).toEqual({
      preferences: 1,
      scores: 1001,
      saves: 1,
      layouts: 1,
      setAside: 1,
      conflicts: 0,
    });
    expect([shares[0], shares.at(-1)]).toEqual([250 / 1004, 1]);

    expect(await merge(FULL)).toEqual(NOTHING);
    expect(await exported()).toEqual(FULL);
  });

  it('keeps what is here: scores, settings and newer progress', async () => {
    TestBed.inject(PreferenceDao).write('name', 'Ada');
    await TestBed.inject(ScoreDao).add(result('ended', 'xy'));
    await TestBed.inject(SaveDao).write(save('further', 'xy'));
    const saves = [save('ended', 'x'), save('further', 'x')];

    expect(await merge({ preferences: FULL.preferences, saves })).toEqual(NOTHING);
    expect(await exported()).toMatchObject({
      scores: [{ id: 'ended' }],
      saves: [save('further', 'xy')],
    });
    expect(TestBed.inject(PreferenceDao).read('name', (text) => typeof text === 'string')).toBe(
      'Ada',
    );
  });

  it('takes a game further, or to its end, if the backup has more of it', async () => {
    await merge({ saves: [save('a', 'x'), save('b', 'x')] });
    await merge({ saves: [save('a', 'xy')], scores: [result('b', 'xy')] });
    expect(await exported()).toMatchObject({ saves: [save('a', 'xy')], scores: [{ id: 'b' }] });
  });

  it('goes by the moves, where a clock has only run on in one browser', async () => {
    const idle = (id: string) => ({ ...save(id), record: { ...save(id).record, elapsed: 9000 } });
    await merge({ saves: [idle('a'), idle('b'), save('c', 'xy'), save('d')] });
    const saves = [save('a', 'xy'), idle('c'), idle('d')];
    expect(await merge({ saves, scores: [result('b', 'xy')] })).toEqual({
      ...NOTHING,
      saves: 2,
      scores: 1,
    });
    expect(await exported()).toMatchObject({
      saves: [save('a', 'xy'), save('c', 'xy'), idle('d')],
      scores: [{ id: 'b' }],
    });
  });

  it('counts the games that went another way here, and leaves them as they are', async () => {
    const here = { saves: [save('a', 'xy'), save('b', 'xy')], scores: [result('c', 'xy')] };
    await merge(here);
    const there = { saves: [save('a', 'xz')], scores: [result('b', 'xz'), result('c', 'xz')] };
    expect(await merge(there)).toEqual({ ...NOTHING, conflicts: 3 });
    expect(await exported()).toEqual({ ...EMPTY, ...here });
  });

  it('leaves nothing behind if storage fills on the way', async () => {
    const { put } = IDBObjectStore.prototype;
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
      this: IDBObjectStore,
      value,
    ) {
      if (this.name === 'layouts') throw new DOMException('No room', 'QuotaExceededError');
      return put.call(this, value);
    });
    await expect(merge({ ...FULL, scores: [result('a')] })).rejects.toThrow('storage is full');
    expect(await exported()).toEqual(EMPTY);
  });
});

describe('a backup', () => {
  it('sets aside a save that the rules refuse, so that it can still be imported', async () => {
    await TestBed.inject(SaveDao).write(save('foul', 'f'));
    expect(await exported()).toMatchObject({ saves: [], setAside: [{ value: save('foul', 'f') }] });
  });

  it('holds a damaged record that there was no room to set aside, until all is deleted', async () => {
    await TestBed.inject(Database).read((open) => open.put('scores', { id: 'torn' }));
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    const setAside = [{ from: 'scores', value: { id: 'torn' } }];
    expect(await exported()).toMatchObject({ setAside });
    expect(await TestBed.inject(HoldingsDao).survey()).toMatchObject({ setAside });

    await TestBed.inject(HoldingsDao).erase();
    expect(await exported()).toEqual(EMPTY);
  });

  it('holds a result that there was no room for, once there is', async () => {
    const put = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    await expect(TestBed.inject(ScoreDao).add(result('a'))).rejects.toThrow('storage is full');
    put.mockRestore();
    expect(await exported()).toMatchObject({ scores: [{ id: 'a' }] });
  });

  it('carries the games and rules of a newer version along', async () => {
    const saves = [{ game: 'quoits' }, { rulesVersion: 2 }].map((change, index) => {
      const { record, ...rest } = save(String(index), 'f');
      return { ...rest, record: { ...record, ...change } };
    });
    await merge({ saves });
    expect(await exported()).toEqual({ ...EMPTY, saves });
  });

  it('holds a damaged record among those set aside, even one that JSON cannot hold', async () => {
    const loop: Record<string, unknown> = { id: 'loop' };
    loop['self'] = loop;
    jest.spyOn(globalThis, 'structuredClone').mockImplementation((value) => value);
    await TestBed.inject(Database).read((open) =>
      Promise.all([open.put('scores', { id: 'torn' }), open.put('saves', loop)]),
    );
    const { scores, setAside } = await exported();
    expect([scores, setAside]).toMatchObject([[], [{ from: 'saves' }, { value: { id: 'torn' } }]]);
  });
});

describe("deleting the player's data", () => {
  it('ends the notice that storage is full', async () => {
    const status = TestBed.inject(StorageStatus);
    status.report('games', new StorageError({ name: 'QuotaExceededError' }));
    await TestBed.inject(HoldingsDao).erase();
    expect(status.problem()).toBeNull();
  });

  it("leaves none of it, and leaves another app's alone", async () => {
    await merge({ ...FULL, scores: [result('a')] });
    await TestBed.inject(SaveDao).write(save('own', 'x'));
    localStorage.setItem('timetable', 'kept');
    await TestBed.inject(HoldingsDao).erase();

    expect(await exported()).toEqual(EMPTY);
    expect([Object.keys(localStorage), sessionStorage.length]).toEqual([['timetable'], 0]);
  });
});
