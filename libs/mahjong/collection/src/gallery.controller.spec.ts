import { TestBed } from '@angular/core/testing';
import { LibraryController, MahjongController, provideMahjong } from '@parlour/mahjong/controller';
import { LayoutDao } from '@parlour/mahjong/data';
import { keyOf, type Layout } from '@parlour/mahjong/model';
import { provideArcade } from '@parlour/shared/store';
import { GalleryController } from './gallery.controller';

const pair = (name: string, z = 0): Layout => ({
  name,
  places: [
    [0, 0, 0],
    [z, z ? 0 : 2, 0],
  ],
});
let gallery: GalleryController;
const own = () => gallery.shelves().own;

async function until(isSo: () => unknown) {
  for (TestBed.tick(); !isSo(); TestBed.tick()) await jest.advanceTimersByTimeAsync(1);
}

function visit() {
  TestBed.resetTestingModule().configureTestingModule({
    providers: [provideArcade(), provideMahjong()],
  });
  gallery = TestBed.runInInjectionContext(() => new GalleryController(({ name }) => name));
}

beforeEach(() => {
  jest.useFakeTimers();
  visit();
});

it("the player's shelf is in the order of names, however they came, and many go at once", async () => {
  const layouts = Array.from({ length: 100 }, (_, index) => pair(`No. ${100 - index}`));
  await TestBed.inject(LayoutDao).add(layouts);
  await until(() => own().length === 100);
  expect(own().map(({ layout }) => layout)).toEqual(layouts.toReversed());
  TestBed.inject(LibraryController).remove(layouts.slice(1).map(keyOf));
  await until(() => own().length === 1);
  expect(own()[0]?.name).toBe('No. 100');
});

it('own layouts are rated for the filter of difficulty', async () => {
  await TestBed.inject(LayoutDao).add([pair('Flat'), pair('Stack', 1)]);
  gallery.want({ difficulty: 'easy' });
  await until(() => gallery.hasOwn() && gallery.unrated() === 0);
  expect(own().map(({ name }) => name)).toEqual(['Flat']);
});

it('favourites and the search outlast a reload', () => {
  gallery.toggleFavourite(gallery.shelves()['built-in'][3]!.key);
  gallery.want({ isFavourite: true });
  visit();
  expect(gallery.shelves()['built-in'].map(({ name }) => name)).toEqual(['Ice Lolly']);
});

it("a card counts the player's games and wins, and has their best time", async () => {
  await TestBed.inject(LayoutDao).add([pair('Flat'), pair('Stack', 1)]);
  const game = TestBed.inject(MahjongController);
  for (const [layout, seconds] of [
    [pair('Flat'), 4],
    [pair('Flat'), 2],
    [pair('Stack', 1), 0],
  ] as const) {
    const last = game.playthrough.current();
    game.playthrough.start({ options: { layout, dealing: 'random', mode: 'classic' } });
    await until(() => game.playthrough.current()?.id !== last?.id);
    jest.advanceTimersByTime(seconds * 1000);
    game.click(0);
    game.click(1);
    await until(game.playthrough.standings);
  }
  await until(() => own()[1]?.tally);
  expect(own().map(({ tally }) => tally)).toMatchObject([
    { games: 2, wins: 2, best: { figures: { seconds: 2 } } },
    { games: 1, wins: 0, best: null },
  ]);
});
