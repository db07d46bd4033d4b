import { TestBed } from '@angular/core/testing';
import { forceCloseDatabase } from 'fake-indexeddb';
import { openDB, unwrap } from 'idb';
import { Database } from './database';

const NOT_AVAILABLE = { name: 'StorageError', message: "This browser's storage is not available." };

let database: Database;

const write = (value: string) =>
  database.write(['layouts'], (all) => all.objectStore('layouts').put({ id: 'key', value }));
const read = () =>
  database.read(async (open) => ((await open.get('layouts', 'key')) as { value: string }).value);

beforeEach(() => {
  database = TestBed.inject(Database);
});
afterEach(() => jest.restoreAllMocks());

describe('the database', () => {
  it('is opened once, and not before it is needed', async () => {
    const open = jest.spyOn(indexedDB, 'open');
    database = TestBed.resetTestingModule().inject(Database);
    expect(open).not.toHaveBeenCalled();

    await Promise.all([write('kept'), read()]);
    expect(await read()).toBe('kept');
    expect(open).toHaveBeenCalledTimes(1);
  });

  it('says that storage is not available while it is blocked, and works once it is not', async () => {
    const cause = new DOMException('Denied', 'SecurityError');
    const open = jest.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw cause;
    });
    await expect(read()).rejects.toMatchObject({ ...NOT_AVAILABLE, cause });

    open.mockRestore();
    await write('kept');
    expect(await read()).toBe('kept');
  });

  it('says that storage is not available in a browser that has none', async () => {
    Reflect.deleteProperty(globalThis, 'indexedDB');
    await expect(read()).rejects.toMatchObject(NOT_AVAILABLE);
  });

  it('says that storage is full after one more try, and can still be read', async () => {
    await write('kept');
    const put = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });

    await expect(write('lost')).rejects.toThrow("This browser's storage is full.");
    expect(put).toHaveBeenCalledTimes(2);
    expect(await read()).toBe('kept');
  });

  it('opens again for all who are waiting when the browser has dropped the connection', async () => {
    await write('kept');
    const connection = await database.read(async (open) => unwrap(open));
    forceCloseDatabase(connection as never);

    expect(await Promise.all([read(), read(), read()])).toEqual(['kept', 'kept', 'kept']);
  });

  it('keeps none of a write whose work fails part of the way', async () => {
    await write('kept');
    const failed = database.write(['layouts'], async (all) => {
      await all.objectStore('layouts').put({ id: 'key', value: 'lost' });
      throw new Error('Halfway');
    });
    await expect(failed).rejects.toMatchObject(NOT_AVAILABLE);
    expect(await read()).toBe('kept');
  });

  it('keeps writes in their order when the first is tried again', async () => {
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Gone', 'UnknownError');
    });
    await Promise.all([write('first'), write('second')]);
    expect(await read()).toBe('second');
  });

  it('makes way for a newer version in another tab, and leaves its data alone', async () => {
    await write('kept');
    const older = await database.read(async (open) => open);
    // Closing it here lets the test end even if the upgrade is held up.
    const blocked = jest.fn(() => older.close());
    const newer = await openDB('parlour', older.version + 1, { blocked });

    expect(blocked).not.toHaveBeenCalled();
    await expect(write('lost')).rejects.toThrow('A newer version of Parlour');
    expect(await newer.get('layouts', 'key')).toMatchObject({ value: 'kept' });
  });
});
