import { TestBed } from '@angular/core/testing';
import { keyOf, type Layout } from '@parlour/mahjong/model';
import { StorageError } from '@parlour/shared/preferences';
import { Database } from '@parlour/shared/storage';
import { waitFor } from '@testing-library/angular';
import { LayoutDao } from './layout-dao';

const pair = (name: string, x = 2): Layout => ({
  name,
  places: [
    [0, 0, 0],
    [0, x, 0],
  ],
});

let library: LayoutDao;

const all = async (dao = library) => [...(await dao.get(await dao.keys())).values()];

beforeEach(() => {
  library = TestBed.inject(LayoutDao);
});
afterEach(() => jest.restoreAllMocks());

describe("the player's library", () => {
  it('starts empty, and keeps layouts for the next visit', async () => {
    expect(await all()).toEqual([]);
    await library.add([pair('A'), pair('B')]);
    expect(await all(TestBed.resetTestingModule().inject(LayoutDao))).toEqual([
      pair('A'),
      pair('B'),
    ]);
  });

  it.each([
    ['the same name and shape', pair('A'), 1],
    ['another name', pair('B'), 2],
    ['another shape', pair('A', 4), 2],
  ])('tells whether a layout of %s is a new one', async (_, second, count) => {
    await library.add([pair('A')]);
    await library.add([second, second]);
    expect(await all()).toHaveLength(count);
  });

  it('removes only the layout asked for, and does not mind if it has gone', async () => {
    await library.add([pair('A'), pair('B')]);
    await library.remove([keyOf(pair('A'))]);
    await library.remove([keyOf(pair('A'))]);
    expect(await all()).toEqual([pair('B')]);
  });

  it.each([['text'], [null], [{ name: 'No places' }], [pair('Overlapping', 1)]])(
    'sets the damaged entry %j aside, and loads the rest',
    async (damaged) => {
      const database = TestBed.inject(Database);
      const value = { version: 1, id: 'damaged', layout: damaged };
      await database.read((connection) => connection.put('layouts', value));
      await library.add([pair('A')]);

      expect(await all()).toEqual([pair('A')]);
      await waitFor(async () => {
        expect(await database.read((connection) => connection.getAll('setAside'))).toMatchObject([
          { value },
        ]);
      });
      expect(await database.read((connection) => connection.count('layouts'))).toBe(1);
    },
  );

  it('has the layouts for this visit, and stores none, if the browser gives up part of the way', async () => {
    const { put } = IDBObjectStore.prototype;
    jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
      this: IDBObjectStore,
      value: { layout: Layout },
      key,
    ) {
      const request = put.call(this, value, key);
      if (value.layout.name === 'B')
        request.addEventListener('success', () => this.transaction.abort());
      return request;
    });

    await expect(library.add([pair('A'), pair('B')])).rejects.toThrow(StorageError);
    expect(await all()).toEqual([pair('A'), pair('B')]);
    expect(await all(TestBed.resetTestingModule().inject(LayoutDao))).toEqual([]);
  });
});
