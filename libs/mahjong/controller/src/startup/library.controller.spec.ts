import { TestBed } from '@angular/core/testing';
import { LayoutDao } from '@parlour/mahjong/data';

import { describeKey, keyOf, type Layout } from '@parlour/mahjong/model';
import { writeKMahjongg } from '@parlour/mahjong/writers';
import { Changes } from '@parlour/shared/preferences';
import { Backlog } from '@parlour/shared/storage';
import { provideArcade } from '@parlour/shared/store';
import { MahjongController } from '../mahjong.controller';
import { provideMahjong } from '../providers';
import { LibraryController } from './library.controller';

const pair = (name: string): Layout => ({ name, places: [0, 2].map((x) => [0, x, 0]) });
const fileOf = (layout: Layout) => new File([writeKMahjongg(layout)], `${layout.name}.layout`);
const BAD_FILE = new File(['Dear diary'], 'diary.txt');

let library: LibraryController;
let game: MahjongController;

const ownNames = async () =>
  (await TestBed.inject(LayoutDao).keys()).map((key) => describeKey(key).name).sort();

async function until(isSo: () => unknown) {
  while (!isSo()) await jest.advanceTimersByTimeAsync(0);
}

/** Opens the startup screen in a window of some size. */
function visit(innerWidth = 1280, innerHeight = 720) {
  Object.assign(window, { innerWidth, innerHeight });
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [provideArcade(), provideMahjong()] });
  library = TestBed.inject(LibraryController);
  game = TestBed.inject(MahjongController);
  library.show();
}

async function start(layout: Layout) {
  game.playthrough.start({
    options: { layout, dealing: 'winnable', mode: 'classic' },
  });
  await until(game.playthrough.current);
}

beforeEach(() => {
  jest.useFakeTimers();
  visit();
});
afterEach(() => jest.restoreAllMocks());

describe('the choice', () => {
  it.each([
    ['a desktop', 1280, 720, 'Turtle'],
    ['a phone on its side', 568, 320, 'Turtle'],
    ['an upright tablet', 768, 1024, 'Turtle'],
    ['an upright phone', 390, 844, 'Lighthouse'],
  ])('on %s of %i by %i is at first the %s', (_, width, height, name) => {
    visit(width, height);
    expect(library.chosen()?.name).toBe(name);
  });

  it('outlasts a reload if the player picked it', () => {
    library.pick(pair('A'));
    visit();
    expect(library.chosen()).toEqual(pair('A'));
  });

  it('comes with an easy suggestion, until the player has chosen or played', async () => {
    expect(library.suggestion()?.name).toBe('Kite');
    library.choose(pair('A'));
    expect(library.suggestion()).toBeNull();
    await start(pair('A'));
    visit();
    expect([library.chosen(), library.suggestion()]).toEqual([pair('A'), null]);
  });
});

describe('"Open layout"', () => {
  it('keeps the good files beside a bad one, reports on all, and chooses the first', async () => {
    await library.open([BAD_FILE, fileOf(pair('A')), fileOf(pair('B'))]);
    expect(library.opened()).toEqual({
      layouts: [pair('A'), pair('B')],
      added: [pair('A'), pair('B')],
      problems: [expect.stringMatching(/^diary\.txt: .*unknown format/)],
    });
    expect([library.chosen(), await ownNames()]).toEqual([pair('A'), ['A', 'B']]);

    visit();
    expect([await ownNames(), library.storageProblem()]).toEqual([['A', 'B'], null]);
  });

  it('keeps the choice if no file can be read', async () => {
    library.choose(pair('A'));
    await library.open([BAD_FILE]);
    expect([library.chosen(), await ownNames()]).toEqual([pair('A'), []]);
  });

  it('adds and lists a layout once, however often it is opened', async () => {
    await library.open([fileOf(pair('A'))]);

    visit();
    await library.open([fileOf(pair('A')), fileOf(pair('B')), fileOf(pair('B'))]);
    expect(library.opened()).toMatchObject({ layouts: [pair('A'), pair('B')], added: [pair('B')] });

    expect(await ownNames()).toEqual(['A', 'B']);
  });

  it('does not store a copy of a built-in layout', async () => {
    await library.open([fileOf(library.defaultLayout())]);
    expect([library.opened()?.added, await ownNames()]).toEqual([[], []]);
  });

  it('leaves a game under way untouched', async () => {
    await start(pair('A'));
    game.click(0);
    const before = game.playthrough.current();
    await library.open([BAD_FILE, fileOf(pair('B'))]);

    expect(game.playthrough.current()).toBe(before);
    expect(game.selected()).toBe(0);
  });

  it.each<[string, () => void]>([
    ['it is closed', () => library.closeReport()],
    ['the screen is left', () => game.playthrough.leave()],
  ])('drops its report when %s, and keeps the layouts', async (_, close) => {
    await library.open([fileOf(pair('A'))]);
    close();
    expect([library.opened(), await ownNames()]).toEqual([null, ['A']]);
  });
});

describe('"Remove"', () => {
  it('takes a layout out for good, and chooses the default', async () => {
    await library.open([fileOf(pair('A')), fileOf(pair('B'))]);

    library.choose(pair('A'));
    library.remove([keyOf(pair('A'))]);
    expect([await ownNames(), library.chosen()?.name]).toEqual([['B'], 'Turtle']);

    visit();
    expect(await ownNames()).toEqual(['B']);
  });

  it('forgets the options of the last game only if it was on that layout', async () => {
    await start(pair('A'));
    library.remove([keyOf(pair('B'))]);
    expect(game.playthrough.lastEntry()().options?.layout).toEqual(pair('A'));
    library.remove([keyOf(pair('A'))]);
    expect(game.playthrough.lastEntry()().options).toBeNull();
  });
});

it('forgets the choice when all data is deleted', async () => {
  await library.open([fileOf(pair('A'))]);
  TestBed.inject(Changes).announce({ kind: 'erased' });
  expect(library.chosen()).toBeNull();
});

describe('storage that fails', () => {
  it('brings a notice, and layouts can still be opened and played', async () => {
    Reflect.deleteProperty(globalThis, 'indexedDB');
    visit();
    await library.open([fileOf(pair('A'))]);
    await until(library.storageProblem);
    expect(library.storageProblem()).toBe("This browser's storage is not available.");
    await start(library.chosen()!);
    expect(await ownNames()).toEqual(['A']);
    expect(game.playthrough.current()?.record.setup.layout).toEqual(pair('A'));
  });

  it('keeps an unsaved layout for the visit, and saves it once it can', async () => {
    const put = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    await library.open([fileOf(pair('A'))]);
    await until(library.storageProblem);
    expect(library.storageProblem()).toBe("This browser's storage is full.");

    put.mockRestore();
    await library.open([fileOf(pair('B'))]);

    expect(await ownNames()).toEqual(['A', 'B']);
    await TestBed.inject(Backlog).catchUp();
    expect(library.storageProblem()).toBeNull();
    visit();
    expect(await ownNames()).toEqual(['A', 'B']);
  });
});
