import { TestBed } from '@angular/core/testing';
import { StorageStatus } from '@parlour/shared/preferences';
import { SaveDao } from '@parlour/shared/storage';
import { provideArcade } from '@parlour/shared/store';
import { MahjongController } from '../mahjong.controller';
import { provideMahjong } from '../providers';
import { LibraryController } from './library.controller';
import { LinkController, type MahjongLink } from './link.controller';

const EVEN = { name: 'Even', map: [[0, [[0, [0, 2]]]]] };
const ODD = { name: 'Odd', map: [[0, [[0, 0]]]] };
const SERVED: Record<string, unknown> = {
  'file/good.mah': [EVEN],
  'file/bad.mah': [ODD],
  'file/mixed.mah': [ODD, EVEN],
};

let game: MahjongController;
let library: LibraryController;

const settle = () => jest.advanceTimersByTimeAsync(0);

async function follow(link: MahjongLink) {
  await TestBed.inject(LinkController).follow(link);
  await settle();
}

/** Leaves Ada, the Crab and a random deal as the remembered entry. */
async function playCrab() {
  await follow({ layout: 'crab' });
  const options = { layout: library.chosen()!, dealing: 'random', mode: 'relaxed' } as const;
  game.playthrough.showBoard();
  game.playthrough.start({ options });
  await settle();
  game.playthrough.giveUp();
  library.choose(library.defaultLayout());
}

beforeEach(() => {
  jest.useFakeTimers();
  const fetch = async (address: string) => ({
    ok: address in SERVED,
    status: address in SERVED ? 200 : 404,
    blob: async () => new Blob([JSON.stringify(SERVED[address])]),
  });
  Object.assign(window, { fetch, innerWidth: 1280, innerHeight: 720 });
  TestBed.configureTestingModule({ providers: [provideArcade(), provideMahjong()] });
  game = TestBed.inject(MahjongController);
  library = TestBed.inject(LibraryController);
});

describe('a link to the startup screen', () => {
  it.each([
    [{}, 'Turtle'],
    [{ layout: 'kite' }, 'Kite'],
    [{ layout: 'KITE', seed: '7' }, 'Kite'],
  ])('with %j chooses the %s, and waits for "Start"', async (link, name) => {
    await follow(link);
    expect(library.chosen()?.name).toBe(name);
    expect([library.opened(), game.playthrough.current()]).toEqual([null, null]);
  });

  it.each([
    [{}, 'Crab'],
    [{ layout: 'kite' }, 'Kite'],
  ])('with %j chooses the %s after a game on the Crab', async (link, name) => {
    await playCrab();
    await follow(link);
    expect(library.chosen()?.name).toBe(name);
  });

  it.each([
    [{}, 'Lighthouse'],
    [{ layout: 'turtle' }, 'Turtle'],
  ])('with %j chooses the %s on an upright phone', async (link, name) => {
    Object.assign(window, { innerWidth: 390, innerHeight: 844 });
    await follow(link);
    expect(library.chosen()?.name).toBe(name);
  });

  it('offers nothing to start until the layout that it names has come', async () => {
    const following = follow({ layout: 'crab' });
    expect(library.chosen()).toBeNull();
    await following;
    expect(library.chosen()?.name).toBe('Crab');
  });

  it('chooses a tile set', async () => {
    await follow({ tileset: 'large-print' });
    expect(game.tileSet()).toBe('large-print');
  });

  it('opens the file that the server offers', async () => {
    await follow({ file: 'good.mah' });
    expect(library.opened()).toMatchObject({ layouts: [{ name: 'Even' }], problems: [] });
    expect([library.chosen()?.name, game.playthrough.current()]).toEqual(['Even', null]);
  });
});

describe('a link that starts by itself', () => {
  it.each([
    [{}, 'Turtle'],
    [{ layout: 'kite' }, 'Kite'],
    [{ file: 'good.mah' }, 'Even'],
  ])('with %j deals the %s on its seed, whatever was played last', async (link, name) => {
    await playCrab();
    await follow({ ...link, seed: '7', start: '' });

    expect(library.opened()).toBeNull();
    expect(game.playthrough.current()).toMatchObject({
      playerId: 'guest',
      player: 'Guest',
      seeding: 'fixed',
      record: { seed: 7, setup: { layout: { name }, dealing: 'winnable', mode: 'classic' } },
    });
  });

  it('deals for a guest, on a drawn seed, if it knows no better', async () => {
    await follow({ start: '' });
    expect(game.playthrough.current()).toMatchObject({
      playerId: 'guest',
      player: 'Guest',
      seeding: 'random',
    });
  });

  it.each([
    [{ layout: 'moon' }, ['no built-in layout called "moon"'], 'Turtle'],
    [{ tileset: 'neon' }, ['no tile set called "neon"'], 'Turtle'],
    [{ tileset: 'neon', layout: 'moon' }, ['"neon"', '"moon"'], 'Turtle'],
    [{ file: 'gone.mah' }, ['does not offer this file'], 'Turtle'],
    [{ file: 'bad.mah' }, ['odd count'], 'Turtle'],
    [{ file: 'mixed.mah' }, ['odd count'], 'Even'],
  ])('with %j deals nothing, and reports %j', async (link, causes, chosen) => {
    await follow({ ...link, start: '' });

    expect(game.playthrough.current()).toBeNull();
    expect(library.opened()?.problems).toEqual(causes.map((each) => expect.stringContaining(each)));
    expect(library.chosen()?.name).toBe(chosen);
  });

  it('deals nothing on a seed that is no number, and says so', async () => {
    await follow({ seed: 'lucky', start: '' });
    expect(game.playthrough.current()).toBeNull();
    expect(game.playthrough.obstacle()).toMatchObject({
      reason: expect.stringContaining('"lucky"'),
    });
  });
});

it('a link is dropped if the player leaves before its file arrives', async () => {
  const following = follow({ file: 'good.mah', start: '1' });
  game.playthrough.leave();
  await jest.runOnlyPendingTimersAsync();
  await following;
  expect([library.opened(), game.playthrough.current()]).toEqual([null, null]);
});

describe('a link that starts by itself, over a game under way', () => {
  beforeEach(async () => {
    await follow({ layout: 'sprat', start: '1' });
    game.playthrough.move({ kind: 'advice' });
  });

  it('leaves that game saved', async () => {
    await follow({ layout: 'crab', start: '1' });
    expect(game.playthrough.current()?.record.setup.layout.name).toBe('Crab');
    const { saves } = await TestBed.inject(SaveDao).of('mahjong');
    expect(saves.map(({ record }) => record.setup)).toMatchObject([
      { layout: { name: 'Crab' } },
      { layout: { name: 'Sprat' } },
    ]);
  });

  it('takes the place of a board with no move made, so that links leave no heap', async () => {
    const saved = async () => (await TestBed.inject(SaveDao).of('mahjong')).saves;
    await follow({ layout: 'crab', start: '1' });
    jest.advanceTimersByTime(100);
    game.playthrough.pause();
    expect(await saved()).toHaveLength(2);
    await follow({ layout: 'kite', start: '1' });
    expect((await saved()).map(({ record }) => record.setup)).toMatchObject([
      { layout: { name: 'Kite' } },
      { layout: { name: 'Sprat' } },
    ]);
  });

  it('starts nothing while games are not being saved', async () => {
    jest.spyOn(TestBed.inject(StorageStatus), 'problem').mockReturnValue('Full.');
    await follow({ layout: 'crab', start: '1' });
    expect(game.playthrough.current()?.record.setup.layout.name).toBe('Sprat');
    expect(library.chosen()?.name).toBe('Crab');
  });
});
