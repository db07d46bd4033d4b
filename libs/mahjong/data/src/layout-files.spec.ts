import { TestBed } from '@angular/core/testing';
import type { Layout } from '@parlour/mahjong/model';
import { LayoutFiles } from './layout-files';

const PAIR = '0 0 0\n0 2 0\n';
const places: Layout['places'] = [
  [0, 0, 0],
  [0, 2, 0],
];

const fetch = jest.fn();
let files: LayoutFiles;

beforeEach(() => {
  Object.assign(globalThis, { fetch: fetch.mockReset() });
  files = TestBed.inject(LayoutFiles);
});
afterEach(() => jest.restoreAllMocks());

describe('opening files', () => {
  it.each([
    ['', 'The file is empty'],
    ['Dear diary', 'unknown format'],
    ['0 0 0\n', 'odd count'],
    ['0 0 0\n0 1 0\n', 'overlap'],
  ])('names the file and the cause for %j, and keeps the files beside it', async (text, cause) => {
    const chosen = [new File([PAIR], 'A.txt'), new File([text], 'bad'), new File([PAIR], 'B')];
    expect(await files.read(chosen)).toEqual({
      layouts: [
        { name: 'A', places },
        { name: 'B', places },
      ],
      problems: [expect.stringMatching(`^bad: .*${cause}`)],
    });
  });

  it('keeps the good boards of a file that also has a bad one', async () => {
    const boards = [
      { name: 'Odd', map: [[0, [[0, 0]]]] },
      { name: 'Even', map: [[0, [[0, [0, 2]]]]] },
    ];
    expect(await files.read([new File([JSON.stringify(boards)], 'two.mah')])).toEqual({
      layouts: [{ name: 'Even', places }],
      problems: [expect.stringMatching(/^two\.mah: Board 1.*odd count/)],
    });
  });

  it('refuses a file of over 5 MB without loading it', async () => {
    const file = new File([new Uint8Array(5 * 1024 * 1024 + 1)], 'film.mp4');
    const load = jest.spyOn(file, 'arrayBuffer');

    expect((await files.read([file])).problems).toEqual([expect.stringContaining('5 MB')]);
    expect(load).not.toHaveBeenCalled();
  });

  it('says so if the browser cannot read one, as with a dropped folder', async () => {
    const folder = new File([], 'Layouts');
    jest.spyOn(folder, 'arrayBuffer').mockRejectedValue(new DOMException('', 'NotFoundError'));
    expect((await files.read([folder])).problems).toEqual([
      expect.stringMatching(/^Layouts: It could not be read/),
    ]);
  });
});

describe('the file that the server offers', () => {
  it('is fetched by its name, from an address relative to the app', async () => {
    fetch.mockResolvedValue({ ok: true, blob: async () => new Blob([PAIR]) });

    expect(await files.fetch('my #1?.txt')).toEqual({
      layouts: [{ name: 'my #1?', places }],
      problems: [],
    });
    expect(fetch).toHaveBeenCalledWith('file/my%20%231%3F.txt');
  });

  it('is reported at once if the server has no such file', async () => {
    fetch.mockResolvedValue({ ok: false, status: 404 });
    expect(await files.fetch('pair')).toEqual({
      layouts: [],
      problems: ['pair: The server does not offer this file.'],
    });
  });

  it.each([
    ['meets a busy server', async () => ({ ok: false, status: 503 })],
    ['cannot be reached', () => Promise.reject(new TypeError('Failed'))],
    ['breaks off', async () => ({ ok: true, blob: () => Promise.reject(new TypeError('Failed')) })],
  ])('is tried three times if it %s, and then reported', async (_, answer) => {
    jest.useFakeTimers();
    fetch.mockImplementation(answer);
    const fetched = files.fetch('pair');
    await jest.runAllTimersAsync();
    expect((await fetched).problems).toEqual([expect.stringMatching(/^pair: It did not load/)]);
    expect(fetch).toHaveBeenCalledTimes(3);
    jest.useRealTimers();
  });
});
